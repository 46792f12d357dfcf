import type { Messages } from "./en.ts";

export const pl: Messages = {
  refusals: {
    codeLength: ({ length, needed }) => `Kod osobisty ma ${needed} liter i cyfr, a ten ma ich ${length}.`,
    unknownCode: () => "Ten kod tu nie działa. Sprawdź każdy znak. Jeśli kod został zmieniony, użyj nowego.",
    tooManyGuesses: () =>
      "Ten kod tu nie działa, jak wiele innych z twojej sieci. Sprawdź każdy znak: poprawny kod zadziała.",
    browserFull: ({ most }) => `Przeglądarka pamięta najwyżej ${most} osób. Ktoś musi się najpierw wylogować.`,
    borrowedDevice: () => "To urządzenie jest pożyczone. Kodem, urządzeniami i danymi zarządzaj na własnym.",
  },
  who: {
    youAre: (name) => `Grasz jako ${name}`,
    someoneElse: "Zmień osobę",
    inThisBrowser: "Kto gra?",
    byCode: "Ktoś z kodem",
    someoneNew: "Ktoś nowy",
  },
  signIn: {
    title: "Wróć do swoich partii",
    code: "Kod osobisty",
    codeNote: "Jest na twojej karcie albo w menedżerze haseł. Wielkość liter i kreski nie mają znaczenia.",
    show: "Pokaż",
    borrowed: "To urządzenie jest pożyczone",
    borrowedNote: (time) => `Wylogowanie nastąpi z końcem sesji przeglądarki, najpóźniej za ${time}.`,
    action: "Zaloguj się",
    stays: (name) => `${name} zostaje w tej przeglądarce i każdy przy tym urządzeniu może wrócić do tej osoby.`,
    noCode: "Nie mam kodu",
    noCodeDetail:
      "Na urządzeniu, na którym są jeszcze twoje partie, naciśnij swoje imię, a potem „Kod, urządzenia i dane”. Jeśli takiego nie ma, poproś o nowy kod osobę, która prowadzi tę stronę albo dała ci kartę. Jeśli jesteś tu pierwszy raz, kod nie jest potrzebny: po prostu graj.",
  },
  signOut: {
    action: "Wyloguj",
    anyway: "Wyloguj mimo to",
    question: (name) => `${name}: wylogować?`,
    detail: "Twoje imię, szkice i niewysłane ruchy znikną z tej przeglądarki.",
    stranded: "Nie masz kodu osobistego ani innego urządzenia, więc nie wrócisz już do swoich partii.",
    onlyOtherDevices: "Nie masz kodu osobistego. Twoje partie zostaną tylko na pozostałych urządzeniach.",
    haveCodeReady: "Do powrotu będzie potrzebny twój kod osobisty.",
  },
  code: {
    title: "Twój kod osobisty",
    purpose: "Otwiera twoje partie w każdej przeglądarce i w zainstalowanej aplikacji.",
    none: "Jeszcze go nie masz.",
    madeOn: (date) => `Twój powstał ${date}. Jeśli to nie twoja sprawka albo kod zaginął, zmień go.`,
    managed: "Jest na karcie od organizatora grupy, który może go zmienić, a więc także zalogować się jako ty.",
    offer: "Zachowaj partie, nawet gdy przeglądarka cię zapomni.",
    get: "Odbierz kod",
    decline: "Nie, dziękuję",
    replace: "Zmień kod",
    replaceDetail: "Masz już kod. Przestanie on działać, tak jak jego karta. Twoje urządzenia pozostaną zalogowane.",
    keepIt: "Wydrukuj go, przepisz albo zapisz w menedżerze haseł. Nie da się go wyświetlić ponownie.",
    saved: "Zapisz i zamknij",
  },
  card: {
    howTo: "Zeskanuj kwadrat albo wpisz kod na stronie",
    secret: "Nie pokazuj go nikomu: kto go ma, może grać jako ty.",
    qr: "Kod w postaci QR",
    print: (count) => (count === 1 ? "Drukuj kartę" : "Drukuj karty"),
  },
  page: {
    title: "Kod, urządzenia i dane",
    nameNote: "Przy dotychczasowych stolikach zostaje podane tam imię.",
    save: "Zapisz",
    renamed: "Imię zapisane.",
  },
  devices: {
    title: "Twoje urządzenia",
    unknown: "Nieznane urządzenie",
    thisOne: "To urządzenie",
    borrowed: "pożyczone",
    since: (date) => `Zalogowane ${date}`,
    seen: (date) => `ostatnio używane ${date}`,
    signOutQuestion: (device) => `Wylogować urządzenie ${device}?`,
    signOutOthers: "Wyloguj wszystkie pozostałe",
    signOutDetail:
      "Twoje partie od razu się tam zamkną. Jeśli urządzenie zginęło lub je skradziono, zmień potem także kod.",
    signedOut: "Wylogowano.",
  },
  deviceLink: {
    title: "Graj na innym urządzeniu",
    note: (time) =>
      `Otwórz ten link na drugim urządzeniu. Zadziała tylko raz i wygaśnie ${time}. Kto go otworzy, może grać jako ty.`,
    detail: "Ten link przeniesie twoje partie do tej przeglądarki.",
    action: "Przenieś moje partie tutaj",
  },
  data: {
    title: "Twoje dane",
    detail: "Jeden plik zawiera twoje imiona, wiadomości z czatu, partie, wyniki i urządzenia.",
    download: "Pobierz moje dane",
    delete: "Usuń mnie",
    deleteQuestion: (name) => `${name}: usunąć na zawsze?`,
    deleteDetail:
      "Twój kod, urządzenia, imiona i wiadomości zostaną usunięte i nie da się tego cofnąć. Ruchy zostaną bez imienia, bo te partie należą też do innych, a trwające dokończy bot.",
    deleteForGood: "Usuń na zawsze",
  },
};
