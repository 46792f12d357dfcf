export const en = {
  title: "About Stolik",
  version: (version: string): string => `Version ${version}`,
  summary:
    "Stolik is free software, under the MIT licence. Its word lists, font and libraries keep their own licences.",
  licences: "Licences",
  parts: {
    stolik: "Stolik",
    libraries: "Libraries in this page",
    font: "The Fraunces font",
    pl: "Polish word lists",
    en: "English word lists",
    it: "Italian word lists",
    gpl: "The GNU GPL, which some word lists are under",
  },
};

export type Messages = typeof en;
