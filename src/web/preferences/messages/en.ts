export const en = {
  language: "Language",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  largePrint: "Large print",
  sound: "Sound",
};

export type Messages = typeof en;
