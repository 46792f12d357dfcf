import type { Messages } from "./en.ts";

export const pl: Messages = {
  finishes: { won: "Wygrana", drawn: "Remis", lost: "Przegrana" },
  place: (place, players, isShared) => `${place}. miejsce z ${players}${isShared ? " ex aequo" : ""}`,
  me: "Ty",
  about: (date) => `ok. ${date}`,
  notCounted: "nie liczy się",
  withdrawals: { resigned: "rezygnacja", time: "koniec czasu", absent: "nieobecność" },
  playAgain: "Zagraj ponownie",
  block: "Zablokuj",
  blockQuestion: (name) => `Zablokować zaproszenia od: ${name}?`,
  blockDetail:
    "Zaproszenia i propozycje rewanżu od tej osoby nie trafią na Twoją stronę główną. Cofniesz to w Historii.",
};
