import { grammarOf } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  seats: "Seats",
  invitedBy: (host: string): string => `${host} invites you to play`,
  invited: "You are invited to play",
  sit: "Take a seat",
  sitHere: "Sit here",
  watch: "Just watch",
  stand: "Stand up",
  ready: "I am ready",
  free: "Free seat",
  movesFirst: "moves first",
  reserved: "not ready yet",
  declined: (name: string): string => `${name} declined the invitation.`,
  addBot: "Add a bot",
  start: "Start the game",
  needsPlayers: (count: number): string =>
    plural(count, { one: "Waiting for one more player.", other: "Waiting for # more players." }),
  hostStarts: (host: string): string => `${host} will start the game.`,
  startsItself: "The game starts as soon as everyone is ready.",
  leave: "Leave the table",
  closeTable: "Close the table",
  closeQuestion: "Close this table?",
  closeDetail: "Its links will stop working.",
};

export type Messages = typeof en;
