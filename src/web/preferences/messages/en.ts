export const en = {
  language: "Language",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  largePrint: "Large print",
  sound: "Sound",
  notify: "Notify me when it is my turn",
  notifyNote: "While the table is open in a tab that you are not looking at.",
  notifyUnavailable: "This browser offers no notifications here. They need HTTPS.",
  notifyBlocked: "Notifications are blocked for this site in your browser’s settings.",
};

export type Messages = typeof en;
