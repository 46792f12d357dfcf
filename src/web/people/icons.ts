/** Drawn as `ICONS` are, and kept here so that a table does not load them. */
export const PEOPLE_ICONS = {
  key: "M8 11a4 4 0 1 0 .01 0M11 12l8-8M16 7l3 3",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  signOut: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
} as const;
