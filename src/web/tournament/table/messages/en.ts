export const en = {
  awaited: (names: readonly string[], time: string): string =>
    `Not here yet: ${names.join(", ")}. No clock runs. Forfeit in ${time}.`,
};

export type Messages = typeof en;
