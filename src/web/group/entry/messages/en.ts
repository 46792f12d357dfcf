import type { EntryRefusalCode } from "../../../../group/refusals.ts";
import type { RefusalWords } from "../../../messages/grammar.ts";

const refusals: RefusalWords<EntryRefusalCode | "tooManyGuesses"> = {
  wrongGroupCode: () => "No group has this code, or its door is closed. Check the code, or ask the organiser.",
  tooManyGuesses: () => "Too many wrong codes have come from your network. Check the code, or try in ten minutes.",
  groupFull: ({ most }) => `A group can have at most ${most} members.`,
  tooManyGroups: ({ most }) => `You have reached the limit of ${most} groups. Delete or hand over one first.`,
  titleEmpty: () => "Please give the group a name.",
  titleTooLong: ({ most }) => `A group’s name can have at most ${most} characters.`,
};

export const en = {
  title: "Classes, clubs and families",
  lead: "A group is a place of your own: one code to get in, and no links to send.",
  mine: "Your groups",
  waitingOnMe: "Waiting for you",
  code: "Code",
  join: "Join a group",
  enter: "Join",
  trust: "The group’s organisers see your name and the games that you play there, and nothing else of yours.",
  start: "Start a group",
  startLead: "You get a code for the others to type. Only members can see what happens in a group.",
  groupTitle: "Name of the group",
  titleExample: "Class 4b",
  create: "Create the group",
  refusals,
};

export type Messages = typeof en;
