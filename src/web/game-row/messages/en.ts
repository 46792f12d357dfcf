export const en = {
  finishes: { won: "Won", drawn: "Draw", lost: "Lost" },
  place: (place: number, players: number, isShared: boolean): string =>
    `${isShared ? "Joint " : ""}${["1st", "2nd", "3rd", "4th"][place - 1]} of ${players}`,
  me: "You",
  about: (date: string): string => `about ${date}`,
  notCounted: "not counted",
  withdrawals: { resigned: "resigned", time: "out of time", absent: "absent" },
  playAgain: "Play again",
  block: "Block",
  blockQuestion: (name: string): string => `Block invitations from ${name}?`,
  blockDetail: "Their invitations and offers of a rematch will not reach your home page. You can undo this in History.",
};

export type Messages = typeof en;
