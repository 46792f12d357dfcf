import { grammarOf } from "../../messages/grammar.ts";
import type { en } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: typeof en = {
  refusals: {
    offBoard: () => "Na tej planszy nie ma takiego pola.",
    cellTaken: ({ cell }) => `Pole ${cell} jest już zajęte.`,
    swapNotOffered: () => "Kamień można przejąć tylko zaraz po pierwszym ruchu, o ile pozwalają na to zasady stołu.",
    notACell: () => "Wpisz kolumnę i wiersz, a w sześcianie także warstwę: b3 lub b3:2.",
  },
  board: "Plansza",
  sliceKinds: { z: "Warstwa", y: "Wiersz", x: "Kolumna" },
  cut: "Kierunek przekroju",
  cuts: { z: "Przekrój z góry", y: "Przekrój z przodu", x: "Przekrój z boku" },
  allSlices: "Wszystkie przekroje",
  previousSlice: "Poprzedni przekrój",
  nextSlice: "Następny przekrój",
  magnify: "Powiększ planszę",
  camera: {
    view: "Sześcian w 3D",
    spread: "Rozsuń warstwy",
    fade: "Przygaś pozostałe warstwy",
    zoomIn: "Przybliż",
    zoomOut: "Oddal",
    reset: "Przywróć widok",
    enlarge: "Powiększ sześcian",
  },
  place: "Postaw",
  swap: "Przejmij",
  typeCell: "Wpisz pole",
  chooseCell: "Wybierz wolne pole.",
  sending: (cell) => `Wysyłanie ${cell}…`,
  cannotMove: "Nie możesz teraz postawić kamienia.",
  shortcuts: { lastMove: "Ostatni ruch", played: "Zagrano", better: "Lepiej" },
  cell: {
    free: "wolne",
    winning: "zwycięski kamień",
    marks: {
      unconfirmed: () => "w trakcie wysyłania",
      last: () => "ostatni ruch",
      fault: () => "błędny ruch",
      better: () => "lepszy ruch",
      hint: () => "podpowiedź",
      threat: (name) => `${name} może tu wygrać`,
      step: (name, order) => `${order}. ruch forsownej wygranej (${name})`,
    },
  },
  goals: { row: "rząd", path: "ścieżka" },
  moves: {
    swap: "przejęcie",
    takeback: "cofnięcie",
    takesBack: (name) => `Partia wraca do chwili przed ostatnim ruchem gracza ${name}.`,
    swaps: (name, cell) => `${name} przejmuje kamień na ${cell}.`,
    plays: (name, cell) => `${name} stawia kamień na ${cell}.`,
    completes: {
      row: (name, cell) => `${name} stawia kamień na ${cell} i układa rząd.`,
      path: (name, cell) => `${name} stawia kamień na ${cell} i kończy ścieżkę.`,
    },
  },
  prompts: { swap: "Przejmij albo graj", lastRound: "Twój ostatni ruch" },
  notices: {
    maySwap: "Przejmij pierwszy kamień albo postaw własny.",
    otherMaySwap: (name) => `${name} może przejąć pierwszy kamień.`,
    lastRound: {
      row: (name) => `${name} ma rząd. Dogrywamy kolejkę.`,
      path: (name) => `${name} ma ścieżkę. Dogrywamy kolejkę.`,
    },
    myThreat: (cells) => `Możesz wygrać na ${cells}.`,
    threat: (name, cells) => `${name} może wygrać na ${cells}.`,
  },
  endings: {
    stopped: "Organizator zakończył partię, zanim ktoś wygrał.",
    row: (name, from, to) => `${name} ma rząd od ${from} do ${to}.`,
    path: (name, stones, from, to) =>
      `${name} ma ścieżkę z ${stones} kamieni przez cały sześcian, od ${from} do ${to}.`,
    shared: "Stało się to w tej samej kolejce, więc pierwsze miejsce jest wspólne.",
    draw: "Na tej planszy nikt nie może już wygrać.",
  },
  review: {
    sound: "Nie znaleziono lepszego ruchu.",
    better: (cell) => `Lepiej było zagrać ${cell}.`,
    betterSwap: "Lepiej było przejąć kamień.",
    missedWin: "Była tu forsowna wygrana.",
    losingMove: "Po tym ruchu przeciwnik może wymusić wygraną.",
    alreadyLost: "Partia była już przegrana: nie znaleziono obrony.",
    block: (cell) => `Blokować trzeba było na ${cell}.`,
    opening: "Pierwszego kamienia się nie ocenia.",
    line: "Liczby na planszy pokazują drogę do wygranej.",
  },
  presets: {
    cube: { name: "Sześcian", description: "Pięć w rzędzie w dowolnym kierunku, w sześcianie 7×7×7." },
    qubic: { name: "Qubic", description: "Cztery w rzędzie w sześcianie 4×4×4. Szybka, ostra gra." },
    flat: { name: "Płaska plansza", description: "Tradycyjne pięć w rzędzie na planszy 15×15." },
    classic: { name: "Klasyczna", description: "Pięć w rzędzie bez skosów, w sześcianie 10×10×10." },
  },
  form: {
    rules: "Zasady",
    ruleSets: { free: "Swobodne", classic: "Klasyczne" },
    ruleHelp: {
      free: "Skosy się liczą, a pierwszy ułożony rząd wygrywa.",
      classic: "Liczą się tylko rzędy równoległe do krawędzi, a ostatnią kolejkę się dogrywa.",
    },
    shape: "Plansza",
    cube: "Sześcian",
    flat: "Płaska",
    size: "Rozmiar",
    row: "Liczba kamieni w rzędzie",
    pathHelp: "Przy tym rozmiarze wygrywa też ścieżka łącząca przeciwległe ściany.",
    swap: "Prawo przejęcia",
    swapHelp: "W grze dwuosobowej druga osoba może przejąć pierwszy kamień.",
    threats: "Pokazuj groźby",
    threatsHelp: "Dla początkujących: widać pola, na których jeden kamień daje wygraną.",
  },
  keys: {
    flat: "Strzałki przesuwają kursor po planszy, Enter lub spacja stawia kamień, a L wskazuje ostatni ruch.",
    cube: "Page Up i Page Down zmieniają przekrój, podobnie jak Shift ze strzałką w górę lub w dół. X, Y i Z zmieniają kierunek przekroju.",
    camera: "W widoku 3D strzałki obracają sześcian, plus i minus go przybliżają i oddalają, a 0 przywraca widok.",
  },
  rules: {
    goalTitle: "Jak wygrać",
    goal: (size, row) =>
      `Gracze po kolei stawiają kamienie na dowolnych wolnych polach planszy ${size}. Ułóż ${plural(row, { one: "# swój kamień", few: "# swoje kamienie", many: "# swoich kamieni" })} w prostym, nieprzerwanym rzędzie.`,
    allDirections:
      "Liczy się każdy z 13 kierunków: wzdłuż krawędzi, po skosie w przekroju i po skosie przez cały sześcian.",
    flatDirections: "Rząd może biec poziomo, pionowo lub po skosie.",
    edgeDirections: "Rząd musi być równoległy do krawędzi sześcianu. Skosy się nie liczą.",
    overline: (row) =>
      `Rząd dłuższy niż ${plural(row, { one: "# kamień", few: "# kamienie", many: "# kamieni" })} także wygrywa.`,
    path: "Wygrywa również ścieżka z twoich kamieni łącząca dwie przeciwległe ściany sześcianu. Może zakręcać, ale kolejne pola muszą stykać się ścianami.",
    firstRowWins: "Pierwszy ułożony rząd od razu kończy grę.",
    roundPlayedOut:
      "Gdy ktoś osiągnie cel, kolejkę dogrywa się do końca, aby wszyscy mieli tyle samo ruchów. Kto osiągnie cel w tej samej kolejce, dzieli pierwsze miejsce.",
    swap: "W grze dwuosobowej druga osoba może przejąć pierwszy kamień, zamiast na niego odpowiadać. Ruch wraca wtedy do osoby, która zaczynała.",
    draw: "Gra kończy się remisem, gdy tylko nikt nie może już wygrać.",
    boardTitle: "Plansza",
    placing:
      "Myszą wystarczy kliknąć pole. Na ekranie dotykowym zaznacz je palcem, a potem dotknij ponownie lub naciśnij „Postaw”.",
    flatNames: "Nazwa pola to kolumna i wiersz, na przykład b3. Kropka oznacza ostatni kamień.",
    cubeNames:
      "Nazwa pola to kolumna, wiersz i warstwa: b3:2 to b3 w drugiej warstwie od dołu. Kropka oznacza ostatni kamień.",
    slices: "Duża plansza to jeden przekrój sześcianu. Inny wybierzesz spośród miniatur albo kółkiem myszy.",
    cube: "Przeciągnij sześcian, aby go obrócić. Przybliżysz go dwoma palcami lub kółkiem myszy. Pierwsze kliknięcie w sześcianie zaznacza pole, drugie stawia kamień.",
    guides: "Przez wskazane pole biegną linie pomocnicze.",
    threats: "Zarys kamienia z wykrzyknikiem oznacza pole, na którym taki kamień daje wygraną.",
    keysTitle: "Klawiatura",
  },
};
