export const GROUP_ICONS = {
  screen: "M3.5 5h17v11h-17zM12 16v4M8 20h8",
  play: "M8 5.5v13l10.5-6.5z",
  swords: "M4 4l15 15M20 4 5 19M13 17.5l4.5-4.5M11 17.5 6.5 13",
  plus: "M12 5v14M5 12h14",
  more: "M5.5 12h0M12 12h0M18.5 12h0",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10.5 21h3",
} as const;
