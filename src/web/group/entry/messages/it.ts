import type { Messages } from "./en.ts";

export const it: Messages = {
  title: "Classi, circoli e famiglie",
  lead: "Un gruppo è un posto tutto vostro: un codice per entrare e nessun link da inviare.",
  mine: "I tuoi gruppi",
  waitingOnMe: "Ti aspettano",
  code: "Codice",
  join: "Entra in un gruppo",
  enter: "Entra",
  trust: "Gli organizzatori vedono il tuo nome e le partite che giochi nel gruppo, e nient’altro di tuo.",
  start: "Crea un gruppo",
  startLead: "Riceverai un codice da far digitare agli altri. Solo i membri vedono ciò che succede in un gruppo.",
  groupTitle: "Nome del gruppo",
  titleExample: "Classe 4ª B",
  create: "Crea il gruppo",
  refusals: {
    wrongGroupCode: () =>
      "Nessun gruppo ha questo codice, o la sua porta è chiusa. Controllalo, o chiedi a chi organizza.",
    tooManyGuesses: () =>
      "Dalla tua rete sono arrivati troppi codici sbagliati. Controlla il codice, o riprova tra dieci minuti.",
    groupFull: ({ most }) => `Un gruppo può avere al massimo ${most} membri.`,
    tooManyGroups: ({ most }) => `Hai raggiunto il limite di ${most} gruppi. Prima eliminane o cedine uno.`,
    titleEmpty: () => "Dai un nome al gruppo.",
    titleTooLong: ({ most }) => `Il nome di un gruppo può avere al massimo ${most} caratteri.`,
  },
};
