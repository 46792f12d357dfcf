import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { plural, list } = grammarOf("pl");

/** A player's gender is unknown and a nickname cannot be declined: verbs stay in the present, names in the nominative. */
export const pl: Messages = {
  close: "Zamknij",
  cancel: "Anuluj",
  tryAgain: "Spróbuj ponownie",
  loading: "Wczytywanie…",
  someone: "Ktoś",
  guest: "Gość",
  you: "ty",
  yourName: "Twoje imię lub pseudonim",
  yourTurn: "Twój ruch",
  rules: "Zasady",
  homePage: "Strona główna",
  deadEnd: "Nie tędy droga",
  broken: "Coś poszło nie tak. Twoim partiom nic nie grozi.",
  connectionLost: "Brak połączenia. Łączę ponownie…",

  levels: { easy: "Łatwy", medium: "Średni", hard: "Trudny", expert: "Ekspert" },
  levelNotes: {
    easy: "W sam raz dla dziecka",
    medium: "Gra solidnie",
    hard: "Planuje naprzód",
    expert: "Nie zna litości",
  },

  form: {
    level: "Poziom",
    code: "Kod dostępu",
    codeNote: "Na tym serwerze do założenia stolika potrzebny jest kod.",
  },

  clock: {
    perMove: (time) => `${time} na ruch`,
    of: (name) => `Zegar: ${name}`,
  },

  options: {
    title: "Ustawienia stolika",
  },

  seating: {
    classicAddress: "Adres dla klasycznych programów:",
  },

  links: {
    title: "Udostępnij",
    inviteTitle: "Zaproś znajomych",
  },

  people: {
    title: "Przy stoliku",
    host: "gospodarz",
    here: "online",
    away: "offline",
    remove: "Wyproś",
  },

  chat: {
    title: "Czat",
    removed: "Gospodarz wyłączył cię z czatu. Możesz dokończyć partię.",
    unsent: "Czeka na wysłanie:",
    message: "Wiadomość",
    placeholder: "Napisz coś…",
    send: "Wyślij",
    empty: "Na razie cisza.",
    join: "Dołącz do czatu",
    unread: (count) =>
      `Czat, ${plural(count, { one: "# nowa wiadomość", few: "# nowe wiadomości", many: "# nowych wiadomości" })}`,
  },

  news: {
    joined: (name) => `${name} podchodzi do stolika.`,
    satDown: (name) => `${name} siedzi przy stoliku`,
    left: (name) => `${name} odchodzi od stolika.`,
    removed: "Gospodarz wyprasza kogoś od stolika.",
    playerRemoved: (name) => `${name} traci dostęp do czatu decyzją gospodarza.`,
    started: "Zaczynamy partię.",
    seatHandedOver: (name) => `Ktoś korzysta z linku od gospodarza i gra dalej jako ${name}.`,
    timedOut: (name) => `${name} przekracza czas na ruch.`,
    withdrew: {
      resigned: (name) => `${name} poddaje partię.`,
      time: (name) => `${name} przegrywa na czas.`,
      absent: (name) => `${name} odpada z powodu nieobecności.`,
    },
    declined: (name) => `${name} odrzuca propozycję.`,
    paused: "Przerwa w grze.",
    resumed: (name) => `${name} wznawia grę.`,
    stoodIn: {
      skip: (name) => `${name} na razie opuszcza kolejki.`,
      bot: (name) => `${name} ma zastępstwo: gra bot.`,
    },
    returned: (name) => `${name} wraca do gry.`,
    helped: {
      hint: (name) => `${name} bierze podpowiedź. Partia się nie liczy.`,
      takeback: (name) => `${name} cofa ruch. Partia się nie liczy.`,
    },
    rematchAgreed: (name) => `${name} przyjmuje rewanż.`,
    rematchDeclined: (name) => `${name} odrzuca rewanż.`,
    rematchCancelled: "Rewanż odwołany.",
    rematchOffered: (name) => `${name} proponuje rewanż.`,
  },

  match: {
    menu: "Menu",
    players: "Gracze",
    waitingFor: (names) => `Ruch ${names.length > 1 ? "mają" : "ma"} ${list(names)}`,
    notReady: (names) => `${names.length > 1 ? "Myślą" : "Myśli"} ${list(names)}`,
    startedWithoutYou: "Partia już trwa, więc możesz ją tylko oglądać.",
    paused: "Przerwa",
    pausedDetail: "Zegary stoją.",
    pause: "Poproś o przerwę",
    helped: "z pomocą",
    resume: "Wznów grę",
    resign: "Poddaj się",
    resignQuestion: "Poddać partię?",
    resignDetail: "Tego nie da się cofnąć.",
    study: "Analizuj tę pozycję",
    download: (extension) => `Pobierz plik ${extension}`,
    withdrew: { resigned: "rezygnacja", time: "koniec czasu", absent: "poza grą" },
    standIn: { skip: "pauzuje", bot: "gra bot" },
  },

  proposals: {
    awaits: (names) => `Czekamy na odpowiedź: ${list(names)}.`,
    away: (name) => `${name} (poza stolikiem)`,
    pause: (by) => `${by} prosi o przerwę.`,
    takeback: (by) => `${by} prosi o cofnięcie ruchu. Partia nie będzie się liczyć.`,
    skip: (by, name) => `${by} proponuje: niech ${name} na razie opuszcza kolejki.`,
    lend: (by, name) => `${by} proponuje, by miejsce, które zajmuje ${name}, przejął na razie bot.`,
    drop: (by, name) => `${by} proponuje: niech ${name} odpadnie z gry.`,
    agree: "Zgoda",
    decline: "Odrzuć",
    takeBack: "Wycofaj",
  },

  absence: {
    missedMove: (name) => `${name} jest poza stolikiem i traci ruchy.`,
    holdsUp: (name) => `${name} wciąż nie wykonuje ruchu.`,
    wait: (time) => `Pominięcie kolejki lub zastępstwo bota będzie możliwe ${time}.`,
    remedies: { skip: "Pomijaj kolejki", lend: "Niech gra bot", drop: "Wyklucz z gry" },
    dropQuestion: (name) => `Czy ${name} ma odpaść z gry?`,
    comeBack: "Wracam do gry",
  },

  history: {
    title: "Ruchy",
    empty: "Nie ma jeszcze ruchów.",
    first: "Początek partii",
    previous: "Poprzedni ruch",
    next: "Następny ruch",
    last: "Ostatni ruch",
    position: (step, steps) => `Ruch ${step} z ${steps}`,
  },

  result: {
    youWin: "Wygrywasz!",
    wins: (name) => `Wygrywa ${name}`,
    share: (names) => `Wspólnie wygrywają ${list(names)}`,
    draw: "Remis",
    record: "Zapis partii",
    unfinished: "Zapis urywa się przed końcem partii.",
    title: "Wynik",
    rematch: "Rewanż",
    acceptRematch: "Przyjmij rewanż",
    startRematch: "Zacznij bez pozostałych",
    followRematch: "Oglądaj rewanż",
  },

  review: {
    title: "Analiza",
    grades: { best: "Najlepszy ruch", good: "Dobry ruch", mistake: "Błąd", blunder: "Poważny błąd" },
  },

  preferences: {
    title: "Preferencje",
  },

  who: {
    signIn: "Zaloguj się",
    playingAs: "Grasz jako",
    playedBefore: "Mam tu już swoje partie",
    notMe: (name) => `${name} to nie ja`,
  },

  refusals: {
    noSuchTable: () => "Nie ma takiego stolika albo link jest niepełny. Poproś o niego jeszcze raz.",
    linkReplaced: () => "Ten link już nie działa. Poproś gospodarza o nowy.",
    removed: () => "Decyzją gospodarza nie masz już wstępu do tego stolika.",
    spectatorsBarred: () => "Ten stolik nie wpuszcza widzów.",
    notInvited: () => "Ten link pozwala tylko oglądać. Poproś gospodarza o zaproszenie.",
    notJoined: () => "Najpierw się przedstaw.",
    notHost: () => "To może zrobić tylko gospodarz.",
    notSeated: () => "To mogą zrobić tylko gracze.",
    noSuchPerson: () => "Tej osoby nie ma już przy stoliku.",
    noSuchSeat: () => "Nie ma takiego miejsca.",
    nameEmpty: () => "Podaj imię lub pseudonim.",
    nameTooLong: ({ most }) =>
      `Imię może mieć najwyżej ${plural(most, { one: "# znak", few: "# znaki", many: "# znaków" })}.`,
    nameTaken: ({ name }) => `Przy stoliku jest już ${name}. Wybierz inne imię.`,
    tableFull: () => "Wszystkie miejsca są zajęte.",
    tableCrowded: ({ most }) => `Przy stoliku nie zmieści się nikt więcej (limit: ${most}).`,
    tableWornOut: () => "Przy tym stoliku działo się już tyle, że można tylko wykonywać ruchy.",
    seatTaken: () => "To miejsce właśnie zostało zajęte.",
    alreadySeated: () => "Masz już miejsce przy tym stoliku.",
    alreadyStarted: () => "Partia już się zaczęła.",
    tooFewPlayers: ({ least }) => `Do gry potrzeba co najmniej ${least} osób.`,
    gapInSeats: () => "Gdy grają klasyczne programy, miejsca trzeba zajmować po kolei.",
    wrongSeatCount: ({ least, most }) => `W tej grze bierze udział od ${least} do ${most} osób.`,
    notStarted: () => "Partia jeszcze się nie zaczęła.",
    gameOver: () => "Partia już się skończyła.",
    gameNotOver: () => "Partia jeszcze trwa.",
    paused: () => "Trwa przerwa w grze.",
    staleTurn: () => "Sytuacja zdążyła się zmienić. Spójrz jeszcze raz na planszę.",
    notYourTurn: () => "Teraz nie twój ruch.",
    badAction: ({ problem }) => `Serwer nie rozumie tego ruchu (${problem}).`,
    badSettings: ({ problem }) => `Tych ustawień nie da się połączyć (${problem}).`,
    chatOff: () => "Czat jest wyłączony.",
    chatForPlayers: () => "Tutaj pisać mogą tylko gracze.",
    groupChatOff: () => "Czat w tej grupie jest wyłączony.",
    phrasesOnly: () => "Tu można wysyłać tylko gotowe zwroty.",
    pausedByOrganiser: () => "Organizator wstrzymał partię.",
    managedMember: () => "Możesz grać w swojej grupie i z komputerem.",
    chatEmpty: () => "Najpierw coś napisz.",
    chatTooLong: ({ most }) =>
      `Wiadomość może mieć najwyżej ${plural(most, { one: "# znak", few: "# znaki", many: "# znaków" })}.`,
    chatFull: ({ most }) => `Czat osiągnął limit ${most} wiadomości.`,
    cannotPause: () => "W tej partii nie można zrobić przerwy.",
    notAbsent: () => "Ta osoba nie wstrzymuje gry.",
    tooSoon: ({ seconds }) =>
      `Za wcześnie. Poczekaj jeszcze ${plural(seconds, { one: "# sekundę", few: "# sekundy", many: "# sekund" })}.`,
    noProposal: () => "Ta propozycja jest już nieaktualna.",
    noRematch: () => "Przy tym stoliku nie można zagrać rewanżu.",
    linkExpired: () => "Ten link wygasł albo został już użyty.",
    badMessage: ({ problem }) => `Serwer nie rozumie tego żądania (${problem}).`,
    tooLarge: ({ bytes }) =>
      `Za duży rozmiar: limit to ${plural(bytes, { one: "# bajt", few: "# bajty", many: "# bajtów" })}.`,
    notFound: () => "Pod tym adresem nic nie ma.",
    notIdentified: () => "Serwer cię nie rozpoznaje. Zezwól tej stronie na ciasteczka i odśwież ją.",
    signedOut: () => "To urządzenie zostało wylogowane.",
    wrongOrigin: () => "Serwer nie przyjmuje żądań spod tego adresu. Daj znać administratorowi.",
    wrongCode: () => "To nie jest kod dostępu do tego serwera.",
    slowDown: () => "Za dużo naraz. Spróbuj za chwilę.",
    tooManyTables: ({ most }) => `Masz już za dużo stolików (limit: ${most}). Najpierw dokończ lub zamknij któryś.`,
    tooManyConnections: () => "Z twojej sieci jest za dużo połączeń. Zamknij kilka kart.",
    noSuchWordList: () => "Na tym serwerze nie ma takiej listy słów.",
    noRecordFormat: () => "Tej gry nie można zapisać do pliku.",
    noClassicPort: () => "Brak wolnego portu dla klasycznych programów.",
    notClassicRules: () => "Klasyczne programy nie obsługują tych zasad lub tego zegara.",
    botsBusy: () => "Komputer jest zajęty innymi partiami. Spróbuj za chwilę.",
    reviewFailed: () => "Analiza tej partii się nie udała. Spróbuj za pięć minut.",
    unreadableTable: () => "Serwer nie może odczytać tego stolika. Daj znać administratorowi.",
    unavailable: () => "Serwer nie może teraz nic zapisać. Spróbuj za chwilę.",
    serverFault: () => "Nie udało się z powodu błędu serwera. Powiadom jego administratora.",
    delayed: () => "Serwer nie może teraz niczego zapisać. Nic nie przepadło: wyślemy to ponownie.",
    outdated: () => "Ta strona nie rozumie serwera. Odświeży się, gdy nowa wersja będzie gotowa.",
    unreachable: () => "Nie można połączyć się z serwerem. Sprawdź sieć i spróbuj ponownie.",
  },
  unknownRefusal: (code) => `Nie udało się (${code}).`,
};
