export const en = {
  close: "Close",
  cancel: "Cancel",
  someone: "Someone",
  yourTurn: "Your turn",
  rules: "Rules",
  unknownRefusal: (code: string): string => `That did not work (${code}).`,
  refusals: {},
};
