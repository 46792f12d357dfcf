import type { Messages } from "./en.ts";

export const pl: Messages = {
  toGroup: "Wróć do grupy",
  toTournament: "Wróć do turnieju",
  calledOff: "Ta partia się nie liczy. Obowiązuje wynik ze strony turnieju.",
  stay: "Zostań tutaj",
  leavingIn: (seconds) => `Powrót nastąpi za ${seconds} s, chyba że wybierzesz „Zostań tutaj”.`,
};
