/** Where the page's routes are, relative to its base. The server serves the page at each. A path has at most one `:id`. */
export const PAGE_PATHS = {
  home: "",
  newTable: "new/:id",
  table: "t/:id",
  study: "study",
  history: "history",
  puzzles: "puzzles",
  puzzle: "puzzles/:id",
  newGroup: "new-group",
  join: "join",
  group: "g/:id",
  groupScreen: "g/:id/screen",
  tournament: "tournament/:id",
  tournamentScreen: "tournament/:id/screen",
  device: "device",
  signIn: "sign-in",
  me: "me",
} as const;

export type PageName = keyof typeof PAGE_PATHS;
