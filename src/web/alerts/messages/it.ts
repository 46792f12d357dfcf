import type { Messages } from "./en.ts";

export const it: Messages = {
  offer: "Ricevi un avviso quando tocca a te, anche a pagina chiusa.",
  get: "Attiva gli avvisi",
  decline: "No, grazie",
  turnedOn: "Gli avvisi sono attivi. Puoi scegliere quali nelle Preferenze.",
  notify: "Avvisami",
  note: "Su questo dispositivo, anche a pagina chiusa.",
  tabOnly:
    "Questo browser non riceve notifiche push da qui: gli avvisi arrivano solo con il tavolo aperto in una scheda.",
  borrowed: "Su un dispositivo in prestito, solo con il tavolo aperto in una scheda.",
  which: "Quali avvisi",
  kinds: {
    turn: "Tocca a me",
    vote: "Serve il mio voto",
    invitation: "Inviti e ospiti",
    round: "Inizia un turno del torneo",
    end: "Finisce una partita",
    deadline: "Poco tempo in una partita lenta",
  },
  obstacles: {
    http: "I browser danno avvisi solo ai siti in HTTPS, e questo usa il semplice HTTP. Chi lo gestisce può cambiarlo.",
    homeScreen: "iPhone e iPad danno avvisi solo a una pagina aggiunta alla schermata Home, da iOS 16.4.",
    unsupported: "Questo browser non offre le notifiche.",
    blocked: "Le notifiche di questo sito sono bloccate nelle impostazioni del browser.",
  },
  homeScreenSteps: [
    "Prima crea il tuo codice personale: tocca il tuo nome nella pagina iniziale.",
    "Tocca Condividi, poi “Aggiungi alla schermata Home”.",
    "Apri Stolik da lì. Se non ti riconosce, accedi con il codice.",
    "Attiva “Avvisami” nelle Preferenze.",
  ],
  refusals: { notificationsBlocked: () => "Il browser non ha avuto il permesso di mostrare le notifiche." },
};
