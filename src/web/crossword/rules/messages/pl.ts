import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  aim: "Z siedmiu płytek układasz słowa, które łączą się jak w krzyżówce. Wygrywa najwyższy wynik.",
  turnTitle: "Twoja kolejka",
  play: "Ułóż słowo w jednym wierszu lub kolumnie. Pierwsze przechodzi przez środek, każde następne styka się z płytkami na planszy, a wszystkie powstałe słowa muszą być poprawne.",
  exchange: "Albo wymień dowolne płytki, dopóki w worku jest ich co najmniej siedem.",
  limit: "Przy tym stoliku możesz to zrobić trzy razy.",
  pass: "Albo spasuj.",
  scoringTitle: "Punktacja",
  scoring:
    "Punkty dostajesz za każde słowo, które tworzysz lub przedłużasz. Premia działa tylko w ruchu, który zakrywa jej pole, a środek podwaja pierwsze słowo. Za wyłożenie wszystkich siedmiu płytek jest dodatkowe 50 punktów. Blank zastępuje dowolną literę i jest wart zero.",
  wordsTitle: "Które słowa się liczą",
  importedList: (name) => `Przy tym stoliku obowiązuje słownik „${name}”.`,
  builtInList: {
    pl: "Przy tym stoliku obowiązuje wbudowany słownik polski. Nie jest to oficjalny słownik turniejowy.",
    en: "Przy tym stoliku obowiązuje wbudowany słownik angielski. Nie jest to oficjalny słownik turniejowy.",
    it: "Przy tym stoliku obowiązuje wbudowany słownik włoski, bez akcentów. Nie jest to oficjalny słownik turniejowy.",
  },
  endTitle: "Koniec gry",
  end: "Gra kończy się, gdy worek jest pusty i ktoś wyłoży ostatnią płytkę, gdy wszyscy spasują dwa razy z rzędu albo po trzech rundach bez punktów. Każdy traci tyle, ile są warte jego płytki, a kto wyłożył wszystkie, dostaje te punkty.",
  touchTitle: "Palcem lub myszą",
  touch: [
    "Dotknij pola raz, by układać poziomo, dwa razy – pionowo, a potem dotykaj kolejnych płytek.",
    "Możesz też dotknąć płytki, a potem pola, albo ją przeciągnąć. Dotknięta na planszy wraca na stojak.",
    "Kolejność na stojaku zmienisz, przeciągając płytki. Słowo możesz przymierzyć, zanim przyjdzie twoja kolej.",
  ],
  keysTitle: "Z klawiatury",
  keys: [
    "Strzałka w dół przywołuje kursor, strzałki go przesuwają, a spacja obraca.",
    "Wpisz słowo, pomijając płytki leżące na planszy. Shift albo litera, której nie masz, oznacza blanka.",
    "Enter zatwierdza ruch, Backspace cofa jedną płytkę, a Escape wszystkie, po czym chowa kursor.",
    "1 tasuje, 2 to wymiana, 3 pas, a 4 sprawdzenie. Na stojaku Shift ze strzałką przesuwa płytkę.",
  ],
  polishKeys: "Polskie litery wpiszesz jak zwykle, z klawiszem AltGr, Alt lub Option.",
  form: {
    tiles: "Język płytek i słów",
    languages: { pl: "Polski", en: "Angielski", it: "Włoski" },
    wordList: "Słownik",
    builtInList: "Wbudowany",
    importedList: (name, words) => `${name} (${plural(words, { one: "# słowo", few: "# słowa", many: "# słów" })})`,
    judging: "Ocena słów",
    judgingModes: { automatic: "Słownik", vote: "Głosowanie", challenge: "„Sprawdzam”" },
    penalty: "Kara za niesłuszne sprawdzenie",
    penalties: { none: "Brak", turn: "Kolejka", five: "5 pkt", ten: "10 pkt" },
    exchangeLimit: "Najwyżej trzy wymiany",
    exchangeLimitHelp: "Na gracza, jak w polskich klubach.",
  },
  judgingRules: {
    automatic:
      "Słowo spoza słownika nie wchodzi na planszę i próbujesz jeszcze raz. Możesz poprosić pozostałych graczy o jego uznanie; jeśli ktoś odmówi, tracisz kolejkę.",
    vote: "Pozostali widzą twoje słowa oraz werdykt słownika i wszyscy muszą je uznać. Jeden sprzeciw cofa płytki i kończy twoją kolejkę.",
    challenge:
      "Ruch zostaje, chyba że ktoś go sprawdzi przed następnym ruchem. Jeśli któregoś słowa nie ma w słowniku, płytki schodzą z planszy, a punkty przepadają.",
  },
};
