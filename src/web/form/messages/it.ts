import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Nuovo tavolo",
  variant: "Variante",
  seats: "Posti",
  seatsNote: "Si può iniziare anche se ne resta qualcuno libero.",
  details: "Altre impostazioni",
  bots: "Avversari virtuali",
  hints: "Suggerimenti",
  hintsAndTakebacks: "Suggerimenti e mosse ritirate",
  helpNote: "Una partita in cui si usa un aiuto non conta.",
  helpRules: { off: "Mai", againstBots: "Contro i bot", on: "Per tutti" },
  sit: "Gioco anch’io",
  classic: "Ammetti i client classici",
  classicNote: "Programmi che usano il protocollo TCP di questo gioco. Le regole vengono adattate di conseguenza.",
  invite: "Invita",
  inviteNote: "Troveranno l’invito nella loro pagina iniziale, senza link da mandare.",
  morePeople: "Altre persone",
  refusals: {
    cannotInvite: () => "Una delle persone scelte non può essere invitata. Apri il tavolo senza di lei.",
    tooManyInvitations: ({ name, most }) => `${name} deve ancora rispondere a ${most} tuoi inviti.`,
  },
  submit: "Apri il tavolo",
  clock: {
    label: "Orologio",
    kinds: { none: "Senza limiti", perMove: "A mossa", bank: "A partita" },
    notes: {
      none: "Prenditi tutto il tempo che vuoi: la partita ti aspetta.",
      perMove: "Allo scadere del tempo la mossa è automatica. Alla terza di fila si perde.",
      bank: "Chi esaurisce il tempo perde.",
    },
    time: "Tempo",
    increment: "Incremento a mossa",
  },
  options: {
    listed: "Tavolo pubblico",
    listedNote: "Compare nella pagina iniziale e chiunque può unirsi.",
    spectators: "Ammetti spettatori",
    chat: "Chi può scrivere in chat",
    chatRules: { everyone: "Tutti", players: "Chi gioca", off: "Nessuno" },
  },
};
