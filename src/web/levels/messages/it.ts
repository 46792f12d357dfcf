import type { Messages } from "./en.ts";

export const it: Messages = {
  notes: {
    crossword: {
      beginner: "Parole brevi e semplici",
      easy: "Parole di tutti i giorni",
      casual: "Si perde molte buone mosse",
      medium: "Gioca bene con parole note",
      club: "Conosce qualche parola rara",
      strong: "Di solito trova un punteggio alto",
      hard: "Bada alle tessere che tiene",
      expert: "Gioca per vincere",
    },
    battleship: {
      beginner: "Spara senza un piano",
      easy: "Ragiona di rado su un colpo",
      casual: "Spreca spesso un colpo",
      medium: "A volte ragiona su un colpo",
      club: "Di solito sta attento",
      strong: "Insiste sempre dopo un centro",
      hard: "Mira dove le navi stanno meglio",
      expert: "Valuta flotte intere",
    },
    gomoku: {
      beginner: "Non vede gran parte delle tue file",
      easy: "A volte dimentica di bloccare",
      casual: "Blocca sempre la mossa vincente",
      medium: "Spesso non vede una diagonale",
      club: "Di rado gli sfugge una fila aperta",
      strong: "Vede ogni direzione",
      hard: "Guarda due mosse avanti",
      expert: "Cerca vittorie forzate",
    },
  },
  usualScore: (points) => `Circa ${points} punti a partita`,
  last: "Ultima volta",
  suggested: "Prova",
  runs: {
    won: (from, to) => `Hai vinto le ultime tre partite al livello ${from}. Prova ${to}.`,
    lost: (from, to) => `Hai perso le ultime tre partite al livello ${from}. Prova ${to}.`,
  },
};
