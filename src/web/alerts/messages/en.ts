export const en = {
  offer: "Get an alert when it is your turn, even with this page closed.",
  get: "Turn on alerts",
  decline: "No, thanks",
  turnedOn: "Alerts are on. You can choose which in Preferences.",
  notify: "Notify me",
  note: "On this device, even with the page closed.",
  tabOnly: "This browser gets no pushes from here, so alerts come only while the table is open in a tab.",
  borrowed: "On a borrowed device, only while the table is open in a tab.",
  which: "Which alerts",
  kinds: {
    turn: "My turn",
    vote: "My vote",
    invitation: "Invitations and guests",
    round: "A round begins",
    end: "A game ends",
    deadline: "Time is short in a slow game",
  },
  obstacles: {
    http: "Browsers give alerts only to sites on HTTPS, and this one is on plain HTTP. Whoever runs it can change that.",
    homeScreen: "An iPhone or iPad gives alerts only to a page on its Home Screen, from iOS 16.4.",
    unsupported: "This browser offers no notifications.",
    blocked: "Notifications are blocked for this site in your browser’s settings.",
  },
  homeScreenSteps: [
    "Get your personal code first: tap your name on the home page.",
    "Tap Share, then “Add to Home Screen”.",
    "Open Stolik from there. If it does not know you, sign in with your code.",
    "Turn on “Notify me” in Preferences.",
  ],
  refusals: { notificationsBlocked: (): string => "The browser was not allowed to show notifications." },
};

export type Messages = typeof en;
