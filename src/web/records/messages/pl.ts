import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("pl");

export const pl: Messages = {
  title: "Zapis otwarty, z uwagami",
  line: (line) => `Wiersz ${line}:`,
  show: "Pokaż partię",
  encodingAdvice: "Jeśli plik ma stare polskie kodowanie, np. Windows-1250, zapisz go jako UTF-8.",
  faults: {
    tooManyMoves: ({ limit }) =>
      `Zapis ma ponad ${plural(limit, { one: "# ruch", few: "# ruchy", many: "# ruchów" })}.`,
    unreadableLine: () => "To nie jest wiersz zapisu GCG.",
    unsupportedVariant: ({ name }) => `Stolik nie obsługuje planszy ani zestawu płytek „${name}”.`,
    badPlayer: () => "Zapis może mieć najwyżej czterech graczy, o numerach do 4.",
    duplicatePlayer: ({ number }) => `Gracz numer ${number} występuje dwa razy.`,
    duplicateNickname: ({ nickname }) => `Dwóch graczy ma pseudonim „${nickname}”.`,
    unknownPlayer: ({ nickname }) => `Żaden gracz nie ma pseudonimu „${nickname}”.`,
    rackTooLong: () => "To więcej niż siedem płytek.",
    offBoard: () => "Słowo wychodzi poza planszę.",
    nothingToPlayThrough: () => "Słowo przechodzi przez płytkę, której nie ma na planszy.",
    nothingToWithdraw: () => "Ten gracz nie ma ruchu do wycofania.",
    bonusWithoutPlay: () => "Premia za sprawdzenie musi następować po ruchu tego samego gracza.",
    moveAfterEnd: () => "Ten ruch następuje już po końcu gry.",
    fileTooLarge: () => "Plik ma ponad 1 MB, za dużo jak na zapis GCG.",
    missingPlayer: () => "To nie jest zapis GCG: nie ma ruchów ani dwojga graczy.",
  },
  warnings: {
    wrongScore: ({ recorded, computed }) => `Za ruch zapisano ${recorded}, a należy się ${computed}.`,
    wrongTotal: ({ recorded, computed }) => `Zapisana suma to ${recorded}, a wychodzi ${computed}.`,
    rackLacksTiles: ({ tiles }) => `Na stojaku brakuje ${tiles}, więc uznano go za nieznany.`,
    rackOverfull: () => "Na stojaku jest ponad siedem płytek, więc uznano go za nieznany.",
    rackOfStrangeTiles: ({ letter }) => `„${letter}” nie jest płytką, więc stojak uznano za nieznany.`,
    rackDeducted: ({ name, points }) => `${name} też traci ${points} za pozostałe płytki, choć plik tego nie podaje.`,
    lastRackUnknown: ({ name }) => `${name}: nie wszystkie ostatnie płytki są znane, więc wynik może być zawyżony.`,
    illegalPlayWithdrawn: () => "Ruch nie pasuje do planszy. Został zdjęty, więc liczy się jako pas.",
    playAfterLastTile: () => "Z liczby płytek wynika, że ktoś już skończył, ale partia trwa dalej.",
    unnamedPlayer: ({ name }) => `Żaden wiersz #player nie podaje pseudonimu „${name}”.`,
    sharedNickname: ({ name }) => `Dwoje graczy ma pseudonim „${name}”, więc przyjęto, że grają na zmianę.`,
    garbledName: ({ name }) => `Imię „${name}” wygląda na zniekształcone.`,
    lineSkipped: () => "To nie jest część partii, więc wiersz pominięto.",
  },
};
