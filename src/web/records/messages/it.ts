import { grammarOf } from "../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  title: "Partita aperta, con avvisi",
  line: (line) => `Riga ${line}:`,
  show: "Mostra la partita",
  encodingAdvice: "Se il file usa una vecchia codifica polacca come Windows-1250, salvalo in UTF-8.",
  faults: {
    tooManyMoves: ({ limit }) => `Il file ha più di ${plural(limit, { one: "# mossa", other: "# mosse" })}.`,
    unreadableLine: () => "Questa non è una riga del formato GCG.",
    unsupportedVariant: ({ name }) => `Stolik non ha il tabellone o le tessere «${name}».`,
    badPlayer: () => "I giocatori sono al massimo quattro, numerati fino a 4.",
    duplicatePlayer: ({ number }) => `Il giocatore ${number} compare due volte.`,
    duplicateNickname: ({ nickname }) => `Due giocatori hanno il soprannome «${nickname}».`,
    unknownPlayer: ({ nickname }) => `Nessun giocatore ha il soprannome «${nickname}».`,
    rackTooLong: () => "Sono più di sette tessere.",
    offBoard: () => "La parola esce dal tabellone.",
    nothingToPlayThrough: () => "La parola passa per una tessera che non è sul tabellone.",
    nothingToWithdraw: () => "Questo giocatore non ha una mossa da ritirare.",
    bonusWithoutPlay: () => "Il bonus per una contestazione deve seguire una mossa dello stesso giocatore.",
    moveAfterEnd: () => "Questa mossa viene dopo la fine della partita.",
    fileTooLarge: () => "Il file supera 1 MB: è troppo grande per una partita in formato GCG.",
    missingPlayer: () => "Non è una partita in formato GCG: mancano le mosse e i due giocatori.",
  },
  warnings: {
    wrongScore: ({ recorded, computed }) => `La giocata è segnata ${recorded}, ma vale ${computed}.`,
    wrongTotal: ({ recorded, computed }) => `Il totale segnato è ${recorded}, ma la somma dà ${computed}.`,
    rackLacksTiles: ({ tiles }) => `Sul leggio manca ${tiles}, quindi conta come sconosciuto.`,
    rackOverfull: () => "Il leggio ha più di sette tessere, quindi conta come sconosciuto.",
    rackOfStrangeTiles: ({ letter }) => `«${letter}» non è una tessera, quindi il leggio conta come sconosciuto.`,
    rackDeducted: ({ name, points }) =>
      `Anche ${name} perde ${points} per le tessere rimaste, benché il file non lo dica.`,
    lastRackUnknown: ({ name }) =>
      `Le ultime tessere di ${name} non sono tutte note: il punteggio può essere troppo alto.`,
    illegalPlayWithdrawn: () => "La giocata non sta sul tabellone. È stata ritirata, quindi conta come un passo.",
    playAfterLastTile: () => "Dal conto delle tessere qualcuno aveva già chiuso, ma la partita continua.",
    unnamedPlayer: ({ name }) => `Nessuna riga #player dà il soprannome «${name}».`,
    sharedNickname: ({ name }) => `Due giocatori hanno il soprannome «${name}»: si suppone che muovano a turno.`,
    garbledName: ({ name }) => `Il nome «${name}» sembra alterato.`,
    lineSkipped: () => "Non fa parte della partita, ed è stata saltata.",
  },
};
