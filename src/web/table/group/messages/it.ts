import type { Messages } from "./en.ts";

export const it: Messages = {
  toGroup: "Torna al gruppo",
  toTournament: "Torna al torneo",
  calledOff: "Questa partita non conta. Vale il risultato nella pagina del torneo.",
  stay: "Resta qui",
  leavingIn: (seconds) => `Tornerai indietro tra ${seconds} secondi, a meno che tu scelga di restare.`,
};
