import type { Messages } from "./en.ts";

export const pl: Messages = {
  toGroup: "Wróć do grupy",
  toTournament: "Wróć do turnieju",
  stay: "Zostań tutaj",
  leavingIn: (seconds) => `Powrót nastąpi za ${seconds} s, chyba że wybierzesz „Zostań tutaj”.`,
};
