import type { Messages } from "./en.ts";

export const it: Messages = {
  refusals: {
    codeLength: ({ length, needed }) => `Un codice personale ha ${needed} lettere e cifre, e questo ne ha ${length}.`,
    unknownCode: () =>
      "Questo codice qui non funziona. Controlla ogni carattere. Se è stato sostituito, usa quello nuovo.",
    tooManyGuesses: () =>
      "Questo codice qui non funziona, come molti altri dalla tua rete. Controlla ogni carattere: quello giusto funzionerà.",
    browserFull: ({ most }) => `Un browser può ricordare ${most} persone. Prima qualcuno deve uscire.`,
    borrowedDevice: () => "Questo dispositivo è in prestito. Gestisci codice, dispositivi e dati da uno dei tuoi.",
  },
  who: {
    youAre: (name) => `Giochi come ${name}`,
    someoneElse: "Passa a",
    inThisBrowser: "Chi gioca?",
    byCode: "Qualcuno con un codice",
    someoneNew: "Una persona nuova",
  },
  signIn: {
    title: "Torna alle tue partite",
    code: "Codice personale",
    codeNote: "È sulla tua tessera o nel gestore di password. Maiuscole e trattini non contano.",
    show: "Mostra",
    borrowed: "Questo dispositivo è in prestito",
    borrowedNote: (time) => `L’accesso termina con la sessione del browser, o dopo ${time}.`,
    action: "Accedi",
    stays: (name) => `${name} resta in questo browser, e chiunque usi il dispositivo può tornare al suo profilo.`,
    noCode: "Non ho un codice",
    noCodeDetail:
      "Su un dispositivo che ha ancora le tue partite, premi il tuo nome e poi «Codice, dispositivi e dati». Se non ne hai, chiedi un nuovo codice a chi gestisce il sito o ti ha dato la tessera. Se è la tua prima volta, il codice non serve: gioca e basta.",
  },
  signOut: {
    action: "Esci",
    anyway: "Esci comunque",
    question: (name) => `Disconnettere ${name}?`,
    detail: "Il tuo nome, le bozze e le mosse non inviate vengono cancellati da questo browser.",
    stranded: "Non hai un codice personale né un altro dispositivo, quindi non potrai tornare alle tue partite.",
    onlyOtherDevices: "Non hai un codice personale. Le tue partite resteranno solo sugli altri tuoi dispositivi.",
    haveCodeReady: "Per tornare ti servirà il tuo codice personale.",
  },
  code: {
    title: "Il tuo codice personale",
    purpose: "Porta le tue partite in qualsiasi browser e nell’app installata.",
    none: "Non ne hai ancora uno.",
    madeOn: (date) => `Il tuo è del ${date}. Se non l’hai creato tu, o l’hai perso, sostituiscilo.`,
    managed: "È sulla tessera di chi organizza il tuo gruppo, che può sostituirlo e quindi anche accedere a tuo nome.",
    offer: "Conserva le partite anche se il browser ti dimentica.",
    get: "Crea il mio codice",
    decline: "No, grazie",
    replace: "Sostituisci il codice",
    replaceDetail:
      "Hai già un codice. Smetterà di funzionare, come la sua tessera. I tuoi dispositivi restano connessi.",
    keepIt: "Stampalo, trascrivilo o salvalo nel gestore di password. Non potrà essere mostrato di nuovo.",
    saved: "Salva e chiudi",
  },
  card: {
    howTo: "Inquadra il quadrato, o scrivi il codice su",
    secret: "Tienilo per te: chi lo ha può giocare a tuo nome.",
    qr: "Il codice in formato QR",
    print: (count) => (count === 1 ? "Stampa la tessera" : "Stampa le tessere"),
  },
  page: {
    title: "Codice, dispositivi e dati",
    nameNote: "Ai tavoli dove sei già resta il nome che hai dato lì.",
    save: "Salva",
    renamed: "Nome salvato.",
  },
  devices: {
    title: "I tuoi dispositivi",
    unknown: "Dispositivo sconosciuto",
    thisOne: "Questo",
    borrowed: "in prestito",
    since: (date) => `Accesso: ${date}`,
    seen: (date) => `ultimo uso: ${date}`,
    signOutQuestion: (device) => `Uscire da ${device}?`,
    signOutOthers: "Esci da tutti gli altri",
    signOutDetail:
      "Lì le tue partite si chiudono subito. Se un dispositivo è stato perso o rubato, poi sostituisci anche il codice.",
    signedOut: "Disconnessione eseguita.",
  },
  deviceLink: {
    title: "Continua su un altro dispositivo",
    note: (time) =>
      `Aprilo sull’altro dispositivo. Vale una volta sola e scade ${time}. Chi lo apre può giocare a tuo nome.`,
    detail: "Questo link porta le tue partite in questo browser.",
    action: "Porta qui le mie partite",
  },
  data: {
    title: "I tuoi dati",
    detail: "Un solo file contiene i tuoi nomi, messaggi, partite, risultati e dispositivi.",
    download: "Scarica i miei dati",
    delete: "Eliminami",
    deleteQuestion: (name) => `Eliminare ${name} per sempre?`,
    deleteDetail:
      "Codice, dispositivi, nomi e messaggi vengono cancellati, e non si può annullare. Le tue mosse restano senza nome, perché quelle partite sono anche di altri, e un bot finisce quelle in corso.",
    deleteForGood: "Elimina per sempre",
  },
};
