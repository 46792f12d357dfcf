import { grammarOf } from "../../messages/grammar.ts";
import type { en } from "./en.ts";

const { plural, list } = grammarOf("it");

function ship(length: number | string | undefined): string {
  return `nave da ${length}`;
}

export const it: typeof en = {
  ship,
  shipWithLength: (length) => ship(plural(length, { one: "# casella", other: "# caselle" })),
  span: (first, last) => `da ${first} a ${last}`,
  afloat: (ships) => plural(ships, { one: "# nave a galla", other: "# navi a galla" }),
  shipStatuses: {
    afloat: "a galla",
    sunk: "affondata",
    laid: "sulla griglia",
    next: "la prossima",
    waiting: "in attesa",
  },
  marks: { unknown: "inesplorata", miss: "acqua", cleared: "acqua certa", hit: "colpita", sunk: "affondata" },
  notes: { placing: "schiera", ready: "in posizione" },

  howTo: {
    finger: {
      arrange: "Trascina una nave per spostarla, toccala per ruotarla.",
      move: "Tocca l’acqua per spostare lì questa nave, o tocca la nave per ruotarla.",
      lay: "Tocca l’acqua per posarla, poi toccala per ruotarla.",
      fire: "Tocca una casella per mirare, di nuovo per sparare.",
    },
    mouse: {
      arrange: "Trascina una nave per spostarla, cliccala per ruotarla.",
      move: "Clicca sull’acqua per spostare lì questa nave, o sulla nave per ruotarla.",
      lay: "Clicca sull’acqua per posarla, poi cliccala per ruotarla.",
      fire: "Clicca su una casella per sparare.",
    },
  },

  placing: {
    title: "Schiera la flotta",
    rule: {
      classic: "Le navi non possono toccarsi, nemmeno in diagonale.",
      bent: "Le navi possono piegarsi, ma non toccarsi, nemmeno in diagonale.",
      fiveShips: "Le navi possono toccarsi, ma non sovrapporsi.",
    },
    next: (length) => `Ora la ${ship(length)}.`,
    carrying: "Le frecce spostano la nave, R la ruota, Invio la posa ed Esc la rimette dov’era.",
    keys: "Tastiera: le frecce spostano, Invio prende e posa, R ruota.",
    unplaced: "Navi da schierare",
    water: "acqua",
    rotate: "Ruota",
    fill: "Completa",
    shuffle: "Mescola",
    shuffled: "La flotta ha una nuova disposizione casuale.",
    clear: "Svuota",
    undo: "Annulla",
    undone: "Ultima modifica annullata.",
    ready: "Conferma",
    sending: "Invio…",
  },

  openFleets: {
    title: "Flotte scoperte",
    explanation:
      "A questo tavolo può giocare un programma che usa il protocollo TCP classico. Prima del primo colpo riceve " +
      "l’intera flotta avversaria, quindi potrebbe barare. I browser e i bot di Stolik continuano a non vedere nulla.",
    accept: "Accetto le flotte scoperte",
    otherwise: "Se non vuoi giocare così, abbandona la partita.",
  },

  battle: {
    myFleet: "La tua flotta",
    fleetOf: (name) => `Flotta di ${name}`,
    shipsOf: (fleet) => `${fleet}: navi`,
    enlarge: (fleet) => `Ingrandisci: ${fleet}`,
    notPlaced: "Non ancora schierata",
    neverPlaced: "Mai schierata",
    stillPlacing: (names) => `${list(names)} ${names.length > 1 ? "stanno" : "sta"} ancora schierando le navi.`,
    firesFirst: (name) => `Comincia ${name}.`,
    noShots: "Non è stato sparato nessun colpo.",
    aimed: (cell) => `Stai mirando a ${cell}. Tocca di nuovo per sparare.`,
    fire: "Fuoco",
    fireAt: (cell) => `Fuoco su ${cell}`,
    notNow: "Per ora non puoi sparare.",
    lastShot: "ultimo colpo",
    pending: "colpo in arrivo",
  },

  moves: {
    placed: "Flotta schierata",
    iPlaced: "La tua flotta è schierata.",
    placedBy: (name) => `${name} ha schierato la flotta.`,
    iFire: (cell) => `Spari in ${cell}`,
    fires: (name, cell) => `${name} spara in ${cell}`,
    results: { miss: "acqua", hit: "colpito", sunk: "affondato" },
    sinks: (length) => `${ship(length)} colpita e affondata`,
  },

  ending: {
    stopped: "Un organizzatore ha chiuso la partita: decidono i colpi a segno.",
    fleetSunk: (winner, shots) => `${winner} ha affondato l’intera flotta in ${shots} colpi.`,
    withdrawals: {
      resigned: (loser) => `${loser} ha abbandonato la partita.`,
      time: (loser) => `${loser} ha esaurito il tempo.`,
      absent: (loser) => `${loser} ha lasciato il tavolo senza tornare.`,
    },
    shots: "Colpi",
    hits: "A segno",
    sunk: "Affondate",
  },

  review: {
    chance: "probabilità di colpire, %",
    shot: "colpo sparato",
    best: "migliore",
    cellChance: (percent) => `probabilità ${percent}%`,
    chanceAt: (cell, percent) => `Probabilità di colpire in ${cell}: ${percent}%.`,
    hopeless: (cell) => `In ${cell} era praticamente impossibile trovare una nave.`,
    noneBetter: "Nessuna casella era nettamente migliore.",
    better: (cell, percent) => `Il colpo migliore era ${cell} (${percent}%).`,
  },

  settings: {
    presets: {
      classic: { name: "Classica", description: "Dieci navi da 1 a 4 caselle, che non possono toccarsi." },
      bent: { name: "Navi piegate", description: "Le stesse dieci navi, di qualsiasi forma, come su carta." },
      fiveShips: { name: "Cinque navi", description: "Cinque navi da 2 a 5 caselle, che possono toccarsi." },
    },
    fleet: "Flotta",
    openFleetsHelp:
      "Servono per giocare con il protocollo TCP classico: il programma avversario riceve tutta la tua flotta.",
    openFleetsNeedClassic: "Solo con dieci navi.",
  },

  rules: {
    goal: "Ognuno nasconde una flotta su una griglia 10 per 10. Vince chi affonda per primo tutte le navi avversarie.",
    fleetTitle: "La flotta",
    placing: "I giocatori schierano le navi contemporaneamente, in orizzontale o in verticale.",
    placingBent: "I giocatori schierano le navi contemporaneamente. Le caselle di una nave sono unite per i lati.",
    shotsTitle: "I colpi",
    shots: "Comincia chi siede al primo posto. Chi colpisce spara di nuovo; chi fa acqua passa il turno.",
    signs: {
      miss: "Acqua: colpo a vuoto.",
      hit: "Nave colpita, ma ancora a galla.",
      sunk: "Nave affondata: tutte le sue caselle sono colpite.",
      cleared: "Acqua attorno a una nave affondata, segnata in automatico.",
      last: "L’ultimo colpo su questa griglia.",
    },
    end: "A fine partita vengono mostrate entrambe le flotte.",
    controlsTitle: "Comandi",
    arranging: [
      "Parti da una flotta disposta a caso. Trascina una nave per spostarla o toccala per ruotarla. Un tocco sull’acqua sposta lì la nave scelta.",
      "«Svuota» libera la griglia: poi posi le navi una alla volta, dalla più lunga alla più corta.",
      "Con la tastiera, Invio prende e posa una nave. R la ruota, Esc la rimette dov’era.",
    ],
    laying: [
      "Parti da una flotta disposta a caso. Scegli una nave per toglierla, o «Svuota» per toglierle tutte. Poi posi la più lunga che manca, casella per casella. «Completa» posa le altre a caso.",
    ],
    controls: [
      "Un clic spara subito. Su uno schermo touch prima miri, poi tocchi di nuovo la casella o premi «Fuoco».",
      "Su uno schermo piccolo, tocca la griglia in miniatura per ingrandirla.",
      "Con la tastiera usa le frecce o digita una casella, ad esempio B7. Invio vale come un clic.",
    ],
  },

  refusals: {
    wrongShips: ({ expected, found }) => `Servono navi da ${expected} caselle. Navi schierate: ${found || "nessuna"}.`,
    shipOffGrid: ({ length }) => `La ${ship(length)} deve stare tutta dentro la griglia.`,
    shipBent: ({ length, cell }) => `La ${ship(length)} in ${cell} deve essere dritta.`,
    mastsApart: ({ length, cell }) => `Le caselle della ${ship(length)} in ${cell} devono essere unite per i lati.`,
    shipsOverlap: ({ length, cell, otherLength, otherCell }) =>
      `La ${ship(length)} in ${cell} si sovrappone a quella da ${otherLength} in ${otherCell}. Spostane una.`,
    shipsTouch: ({ length, cell, otherLength, otherCell }) =>
      `La ${ship(length)} in ${cell} tocca quella da ${otherLength} in ${otherCell}. Non possono toccarsi nemmeno in diagonale.`,
    fleetAlreadyPlaced: () => "La tua flotta è già schierata.",
    fleetsNotPlaced: () => "Si spara solo quando entrambe le flotte sono schierate.",
    alreadyShot: ({ cell }) => `Hai già sparato in ${cell}.`,
    knownWater: ({ cell }) => `${cell} confina con una nave affondata: lì c’è solo acqua.`,
  },
};
