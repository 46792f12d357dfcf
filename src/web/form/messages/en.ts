import type { InvitationRefusalCode } from "../../../api/refusals.ts";
import type { RefusalWords } from "../../messages/grammar.ts";

const refusals: RefusalWords<InvitationRefusalCode> = {
  cannotInvite: () => "Someone you chose cannot be invited. Open the table without them.",
  tooManyInvitations: ({ name, most }) => `${name} has yet to answer ${most} of your invitations.`,
};

export const en = {
  title: "New table",
  variant: "Variant",
  seats: "Seats",
  seatsNote: "You can start before every seat is taken.",
  details: "More settings",
  bots: "Computer players",
  hints: "Hints",
  hintsAndTakebacks: "Hints and takebacks",
  helpNote: "A game in which help is used does not count.",
  helpRules: { off: "None", againstBots: "Against bots", on: "For everyone" },
  sit: "I am playing too",
  classic: "Admit classic clients",
  classicNote: "Programs that speak this game’s TCP protocol. The rules are adjusted to suit it.",
  invite: "Invite",
  inviteNote: "They will find the invitation on their home page, with no link to send.",
  morePeople: "More people",
  refusals,
  submit: "Open the table",
  clock: {
    label: "Clock",
    kinds: { none: "No clock", perMove: "Per move", bank: "Whole game" },
    notes: {
      none: "Take as long as you like. The game waits for you.",
      perMove: "When the time runs out, a move is made for you. Three in a row lose the game.",
      bank: "Whoever runs out of time loses.",
    },
    time: "Time",
    increment: "Bonus per move",
    overtime: "Overtime",
    noOvertime: "None",
    overtimeNote: (points: number): string =>
      `Each started minute of overtime costs ${points} points. Whoever uses it all up loses.`,
  },
  options: {
    listed: "Public table",
    listedNote: "Shown on the home page, where anyone can join.",
    spectators: "Allow spectators",
    chat: "Who can chat",
    chatRules: { everyone: "Everyone", players: "Players", off: "Nobody" },
  },
};

export type Messages = typeof en;
