import { grammarOf } from "../../messages/grammar.ts";
import type { en } from "./en.ts";

const { plural, list } = grammarOf("pl");

const SHIPS = ["jednomasztowiec", "dwumasztowiec", "trójmasztowiec", "czteromasztowiec", "pięciomasztowiec"];

function ship(length: number | string | undefined): string {
  return SHIPS[Number(length) - 1] ?? "statek";
}

export const pl: typeof en = {
  ship,
  shipWithLength: ship,
  span: (first, last) => `od ${first} do ${last}`,
  afloat: (ships) =>
    plural(ships, { one: "# statek na wodzie", few: "# statki na wodzie", many: "# statków na wodzie" }),
  shipStatuses: { afloat: "na wodzie", sunk: "zatopiony", laid: "na planszy", next: "następny", waiting: "czeka" },
  marks: { unknown: "nieostrzelane", miss: "pudło", cleared: "na pewno woda", hit: "trafiony", sunk: "zatopiony" },
  notes: { placing: "ustawia", ready: "gotowe" },

  howTo: {
    finger: {
      arrange: "Przeciągnij statek, aby go przesunąć. Stuknij go, aby go obrócić.",
      move: "Stuknij wodę, aby przenieść tam ten statek, albo sam statek, aby go obrócić.",
      lay: "Stuknij wodę, aby go postawić, i jeszcze raz, aby go obrócić.",
      fire: "Stuknij pole, by wycelować, i drugi raz, by strzelić.",
    },
    mouse: {
      arrange: "Przeciągnij statek, aby go przesunąć. Kliknij go, aby go obrócić.",
      move: "Kliknij wodę, aby przenieść tam ten statek, albo sam statek, aby go obrócić.",
      lay: "Kliknij wodę, aby go postawić, i jeszcze raz, aby go obrócić.",
      fire: "Kliknij pole, aby w nie strzelić.",
    },
  },

  placing: {
    title: "Rozstaw flotę",
    rule: {
      classic: "Statki nie mogą się stykać, nawet rogami.",
      bent: "Statki mogą się łamać, ale nie mogą się stykać, nawet rogami.",
      fiveShips: "Statki mogą się stykać, ale nie mogą na siebie nachodzić.",
    },
    next: (length) => `Teraz ${ship(length)}.`,
    carrying: "Strzałki przesuwają statek, R go obraca, Enter stawia, a Escape odkłada na miejsce.",
    keys: "Klawiatura: strzałki przesuwają, Enter podnosi i stawia, R obraca.",
    unplaced: "Statki do rozstawienia",
    water: "woda",
    rotate: "Obróć",
    fill: "Dopełnij",
    shuffle: "Losuj",
    shuffled: "Wylosowano nowe ustawienie floty.",
    clear: "Wyczyść",
    undo: "Cofnij",
    undone: "Cofnięto ostatnią zmianę.",
    ready: "Gotowe",
    sending: "Wysyłam…",
  },

  openFleets: {
    title: "Jawne floty",
    explanation:
      "Przy tym stoliku może grać program korzystający z klasycznego protokołu TCP. Przed pierwszym strzałem " +
      "dostaje on całą flotę przeciwnika, więc może oszukiwać. Przeglądarki i boty Stolika nadal nic nie widzą.",
    accept: "Zgadzam się na jawne floty",
    otherwise: "Jeśli nie chcesz tak grać, poddaj partię.",
  },

  battle: {
    myFleet: "Twoja flota",
    fleetOf: (name) => `Flota: ${name}`,
    shipsOf: (fleet) => `${fleet} – statki`,
    enlarge: (fleet) => `Powiększ – ${fleet}`,
    notPlaced: "Jeszcze nie rozstawiona",
    neverPlaced: "Nie została rozstawiona",
    stillPlacing: (names) => `${list(names)} jeszcze ${names.length > 1 ? "rozstawiają" : "rozstawia"} statki.`,
    firesFirst: (name) => `Zaczyna ${name}.`,
    noShots: "Nie padł ani jeden strzał.",
    aimed: (cell) => `Celujesz w ${cell}. Stuknij jeszcze raz, aby strzelić.`,
    fire: "Strzelaj",
    fireAt: (cell) => `Strzelaj w ${cell}`,
    notNow: "Na razie nie możesz strzelać.",
    lastShot: "ostatni strzał",
    pending: "strzał w drodze",
  },

  moves: {
    placed: "Flota rozstawiona",
    iPlaced: "Twoja flota jest rozstawiona.",
    placedBy: (name) => `${name} ma już rozstawioną flotę.`,
    iFire: (cell) => `Strzelasz w ${cell}`,
    fires: (name, cell) => `${name} strzela w ${cell}`,
    results: { miss: "pudło", hit: "trafiony", sunk: "zatopiony" },
    sinks: (length) => `${ship(length)} zatopiony`,
  },

  ending: {
    stopped: "Organizator zakończył partię, więc decydują trafienia.",
    fleetSunk: (winner, shots) => `${winner} zatapia całą flotę ${shots} strzałami.`,
    withdrawals: {
      resigned: (loser) => `${loser} poddaje partię.`,
      time: (loser) => `${loser} przekracza limit czasu.`,
      absent: (loser) => `${loser} nie wraca do stolika.`,
    },
    shots: "Strzały",
    hits: "Celne",
    sunk: "Zatopione",
  },

  review: {
    chance: "szansa trafienia w %",
    shot: "oddany strzał",
    best: "najlepszy",
    cellChance: (percent) => `${percent}% szans`,
    chanceAt: (cell, percent) => `Szansa trafienia w ${cell} wynosiła ${percent}%.`,
    hopeless: (cell) => `Na ${cell} praktycznie nie mogło być statku.`,
    noneBetter: "Żadne pole nie było wyraźnie lepsze.",
    better: (cell, percent) => `Najlepszy był strzał w ${cell}: ${percent}%.`,
  },

  settings: {
    presets: {
      classic: { name: "Klasyczna", description: "Dziesięć statków od 1 do 4 masztów. Nie mogą się stykać." },
      bent: { name: "Łamane statki", description: "Te same dziesięć statków w dowolnych kształtach, jak na kartce." },
      fiveShips: { name: "Pięć statków", description: "Pięć statków od 2 do 5 masztów. Mogą się stykać." },
    },
    fleet: "Flota",
    openFleetsHelp: "Potrzebne do gry przez klasyczny protokół TCP: program przeciwnika dostaje całą twoją flotę.",
    openFleetsNeedClassic: "Tylko z dziesięcioma statkami.",
  },

  rules: {
    goal: "Każdy ukrywa flotę na planszy 10 na 10. Wygrywa, kto pierwszy zatopi wszystkie statki przeciwnika.",
    fleetTitle: "Flota",
    placing: "Gracze rozstawiają statki jednocześnie, poziomo lub pionowo. Każdy maszt zajmuje jedno pole.",
    placingBent:
      "Gracze rozstawiają statki jednocześnie. Każdy maszt zajmuje jedno pole, a maszty statku stykają się bokami.",
    shotsTitle: "Strzały",
    shots: "Zaczyna osoba na pierwszym miejscu. Trafienie daje kolejny strzał, a po pudle strzela przeciwnik.",
    signs: {
      miss: "Pudło.",
      hit: "Statek trafiony, ale jeszcze nie zatopiony.",
      sunk: "Statek zatopiony: trafiono wszystkie maszty.",
      cleared: "Woda wokół zatopionego statku, oznaczana automatycznie.",
      last: "Ostatni strzał na tej planszy.",
    },
    end: "Po zakończeniu gry obie floty zostają odsłonięte.",
    controlsTitle: "Obsługa planszy",
    arranging: [
      "Zaczynasz z losowo rozstawioną flotą. Przeciągnij statek, aby go przesunąć, albo stuknij go, aby go obrócić. Stuknięcie w wodę przenosi tam wybrany statek.",
      "„Wyczyść” opróżnia planszę: stawiasz wtedy statki po kolei, od najdłuższego.",
      "Na klawiaturze Enter podnosi i stawia statek. R go obraca, a Escape odkłada na miejsce.",
    ],
    laying: [
      "Zaczynasz z losowo rozstawioną flotą. Wskaż statek, aby go zdjąć; „Wyczyść” zdejmuje wszystkie. Potem stawiasz najdłuższy brakujący statek maszt po maszcie. „Dopełnij” rozstawia resztę losowo.",
    ],
    controls: [
      "Kliknięcie to od razu strzał. Na ekranie dotykowym najpierw wyceluj, a potem stuknij to samo pole albo „Strzelaj”.",
      "Na małym ekranie stuknij mniejszą planszę, aby ją powiększyć.",
      "Na klawiaturze używaj strzałek albo wpisz pole, np. B7. Enter działa jak kliknięcie.",
    ],
  },

  refusals: {
    wrongShips: ({ expected, found }) => `Flota musi mieć statki o długościach ${expected}, a ma: ${found || "brak"}.`,
    shipOffGrid: ({ length }) => `Cały ${ship(length)} musi mieścić się na planszy.`,
    shipBent: ({ length, cell }) => `Ten ${ship(length)} na ${cell} musi być prosty.`,
    mastsApart: ({ length, cell }) => `Maszty muszą stykać się bokami: ${ship(length)} na ${cell}.`,
    shipsOverlap: ({ length, cell, otherLength, otherCell }) =>
      `Statki nie mogą na siebie nachodzić: ${ship(length)} na ${cell} i ${ship(otherLength)} na ${otherCell}.`,
    shipsTouch: ({ length, cell, otherLength, otherCell }) =>
      `Statki nie mogą się stykać, nawet rogami: ${ship(length)} na ${cell} i ${ship(otherLength)} na ${otherCell}.`,
    fleetAlreadyPlaced: () => "Twoja flota jest już rozstawiona.",
    fleetsNotPlaced: () => "Strzelać można dopiero po rozstawieniu obu flot.",
    alreadyShot: ({ cell }) => `W ${cell} padł już strzał.`,
    knownWater: ({ cell }) => `${cell} przylega do zatopionego statku: to na pewno woda.`,
  },
};
