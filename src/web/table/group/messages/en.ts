export const en = {
  toGroup: "Back to the group",
  toTournament: "Back to the tournament",
  calledOff: "This game does not count. The tournament’s page has the result that stands.",
  stay: "Stay here",
  leavingIn: (seconds: number): string => `You will be taken back in ${seconds} seconds, unless you choose to stay.`,
};

export type Messages = typeof en;
