export const en = { back: "Back", fullScreen: "Full screen" };

export type Messages = typeof en;
