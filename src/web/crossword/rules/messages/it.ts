import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  aim: "Con le tue sette tessere componi parole che si incrociano. Vince chi fa più punti.",
  turnTitle: "Al tuo turno",
  play: "Componi una parola su una sola riga o colonna. La prima passa per il centro, le altre toccano le tessere già sul tabellone, e tutte le parole formate devono essere valide.",
  exchange: "Oppure cambia le tessere che vuoi, finché nel sacchetto ce ne sono almeno sette.",
  limit: "A questo tavolo puoi farlo tre volte.",
  pass: "Oppure passa.",
  scoringTitle: "Punteggio",
  scoring:
    "Conta ogni parola che formi o allunghi. Una casella premio vale solo nel turno in cui viene coperta, e il centro raddoppia la prima parola. Chi gioca tutte e sette le tessere prende 50 punti in più. Il jolly sostituisce qualsiasi lettera e vale zero.",
  wordsTitle: "Quali parole valgono",
  importedList: (name) => `A questo tavolo si usa il dizionario «${name}».`,
  builtInList: {
    pl: "A questo tavolo si usa il dizionario polacco integrato, che non è quello ufficiale dei tornei.",
    en: "A questo tavolo si usa il dizionario inglese integrato, che non è quello ufficiale dei tornei.",
    it: "A questo tavolo si usa il dizionario italiano integrato, che non è quello ufficiale dei tornei. Gli accenti non contano.",
  },
  endTitle: "Fine della partita",
  end: "La partita finisce quando il sacchetto è vuoto e qualcuno gioca l’ultima tessera, quando tutti passano due volte di fila, o dopo tre giri senza punti. Ognuno perde il valore delle tessere rimaste, e quei punti vanno a chi ha chiuso.",
  touchTitle: "Con il dito o il mouse",
  touch: [
    "Tocca una casella per scrivere in orizzontale, di nuovo per il verticale, poi tocca le tessere in ordine.",
    "Oppure tocca una tessera e poi la sua casella, o trascinala. Toccala sul tabellone per riprenderla.",
    "Trascina le tessere lungo il leggio per riordinarle. Puoi provare una parola prima che tocchi a te.",
  ],
  keysTitle: "Con la tastiera",
  keys: [
    "La freccia giù richiama il cursore, le frecce lo spostano e la barra spaziatrice lo gira.",
    "Scrivi la parola saltando le tessere già sul tabellone. Con Maiusc, o con una lettera che non hai, usi un jolly.",
    "Invio gioca, Backspace riprende una tessera, Esc le riprende tutte e poi nasconde il cursore.",
    "1 mescola, 2 cambia, 3 passa e 4 contesta. Sul leggio, Maiusc con una freccia sposta la tessera.",
  ],
  polishKeys: "Per le lettere polacche tieni premuto AltGr, Alt o Opzione: Z dà Ż e X dà Ź.",
  form: {
    tiles: "Lingua di tessere e parole",
    languages: { pl: "Polacco", en: "Inglese", it: "Italiano" },
    wordList: "Dizionario",
    builtInList: "Integrato",
    importedList: (name, words) => `${name} (${plural(words, { one: "# parola", other: "# parole" })})`,
    judging: "Controllo delle parole",
    judgingModes: { automatic: "Automatico", vote: "Voto", challenge: "Contestazione" },
    penalty: "Una contestazione sbagliata costa",
    penalties: { none: "Nulla", turn: "Un turno", five: "5 punti", ten: "10 punti" },
    exchangeLimit: "Al massimo tre cambi",
    exchangeLimitHelp: "A testa, come nei circoli polacchi.",
  },
  judgingRules: {
    automatic:
      "Una parola che manca nel dizionario viene rifiutata e puoi riprovare. Puoi chiedere agli altri di accettarla, ma se qualcuno dice di no perdi il turno.",
    vote: "Gli altri vedono le tue parole e il parere del dizionario, e devono accettarle tutti. Basta un rifiuto per ridarti le tessere e chiudere il turno.",
    challenge:
      "Una mossa vale se nessuno la contesta prima della successiva. Se una delle sue parole manca nel dizionario, esce dal tabellone e non dà punti.",
  },
};
