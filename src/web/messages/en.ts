import type { ServerRefusalCode } from "../../api/refusals.ts";
import type { HelpRefusalCode, TableRefusalCode } from "../../table/refusals.ts";
import { grammarOf, type RefusalWords } from "./grammar.ts";

const { plural, list } = grammarOf("en");

type Names = readonly string[];

const refusals: RefusalWords<
  Exclude<TableRefusalCode, HelpRefusalCode> | ServerRefusalCode | "unreachable" | "delayed" | "outdated"
> = {
  noSuchTable: () => "There is no such table, or this link is incomplete. Ask for the link again.",
  linkReplaced: () => "This link no longer works. Ask the host for a new one.",
  removed: () => "The host has removed you from this table.",
  spectatorsBarred: () => "This table does not admit spectators.",
  notInvited: () => "This link is only for watching. Ask the host for an invitation.",
  notJoined: () => "Give your name first.",
  notHost: () => "Only the host can do that.",
  notSeated: () => "Only a player can do that.",
  noSuchPerson: () => "That person is no longer at the table.",
  noSuchSeat: () => "There is no such seat.",
  nameEmpty: () => "Please give a name.",
  nameTooLong: ({ most }) => `A name can have at most ${most} characters.`,
  nameTaken: ({ name }) => `Someone here is already called ${name}. Please pick another name.`,
  tableFull: () => "Every seat is taken.",
  tableCrowded: ({ most }) => `This table has reached its limit of ${most} people.`,
  tableWornOut: () => "So much has happened at this table that it now takes only moves.",
  seatTaken: () => "Someone has just taken that seat.",
  alreadySeated: () => "You already have a seat at this table.",
  alreadyStarted: () => "The game has already started.",
  tooFewPlayers: ({ least }) => `The game needs at least ${least} players.`,
  gapInSeats: () => "With classic clients, the seats must be filled in order.",
  wrongSeatCount: ({ least, most }) => `This game is for ${least} to ${most} players.`,
  notStarted: () => "The game has not started yet.",
  gameOver: () => "The game is over.",
  gameNotOver: () => "The game is not over yet.",
  paused: () => "The game is paused.",
  staleTurn: () => "The game has moved on in the meantime. Have another look at the board.",
  notYourTurn: () => "It is not your turn.",
  badAction: ({ problem }) => `The server did not understand that move (${problem}).`,
  badSettings: ({ problem }) => `These settings do not go together (${problem}).`,
  chatOff: () => "The host has turned the chat off.",
  chatForPlayers: () => "Only the players can chat here.",
  groupChatOff: () => "The chat is off in this group.",
  phrasesOnly: () => "Only set phrases can be sent here.",
  pausedByOrganiser: () => "An organiser has paused the game.",
  managedMember: () => "You can play in your group, and against the computer.",
  chatEmpty: () => "Write something first.",
  chatTooLong: ({ most }) => `A message can have at most ${most} characters.`,
  chatFull: ({ most }) => `The chat has reached its limit of ${most} messages.`,
  cannotPause: () => "This game cannot be paused.",
  notAbsent: () => "That player is not holding up the game.",
  tooSoon: ({ seconds }) => `Too soon: wait ${plural(seconds, { one: "# more second", other: "# more seconds" })}.`,
  noProposal: () => "That proposal is no longer open.",
  noRematch: () => "There can be no rematch at this table.",
  linkExpired: () => "This link has expired or has already been used.",
  badMessage: ({ problem }) => `The server did not understand that (${problem}).`,
  tooLarge: ({ bytes }) => `That is too large: the limit is ${plural(bytes, { one: "# byte", other: "# bytes" })}.`,
  notFound: () => "There is nothing at this address.",
  notIdentified: () => "The server does not recognise you. Allow cookies for this site, then reload the page.",
  signedOut: () => "You are no longer signed in on this device.",
  wrongOrigin: () => "The server does not take requests from this address. Tell whoever runs it.",
  wrongCode: () => "That is not this server’s access code.",
  slowDown: () => "That was too much at once. Try again in a moment.",
  tooManyTables: ({ most }) => `You have reached the limit of ${most} tables. Finish or close one first.`,
  tooManyConnections: () => "There are too many connections from your network. Close a few tabs.",
  noSuchWordList: () => "This server does not have that word list.",
  noRecordFormat: () => "This game cannot be saved as a file.",
  noClassicPort: () => "No port is free for classic clients.",
  notClassicRules: () => "Classic clients cannot play by these rules, or with this clock.",
  botsBusy: () => "The computer is busy with other games. Try again in a moment.",
  reviewFailed: () => "The computer could not review this game. Try again in five minutes.",
  unreadableTable: () => "The server cannot read this table. Tell whoever runs it.",
  unavailable: () => "The server cannot save anything right now. Try again in a moment.",
  serverFault: () => "That ran into a fault in the server, and was not done. Tell whoever runs it.",
  delayed: () => "The server cannot save right now. What you sent is kept, and will be sent again.",
  outdated: () => "This page does not understand the server. It will reload once a new version is ready.",
  unreachable: () => "The server cannot be reached. Check your connection and try again.",
};

export const en = {
  close: "Close",
  cancel: "Cancel",
  tryAgain: "Try again",
  loading: "Loading…",
  someone: "Someone",
  guest: "Guest",
  you: "you",
  yourName: "Your name",
  yourTurn: "Your turn",
  rules: "Rules",
  homePage: "Home page",
  deadEnd: "No way through",
  broken: "Something went wrong on this page. Your games are safe.",
  connectionLost: "Connection lost. Reconnecting…",

  levels: {
    beginner: "Beginner",
    easy: "Easy",
    casual: "Casual",
    medium: "Medium",
    club: "Club",
    strong: "Strong",
    hard: "Hard",
    expert: "Expert",
  },

  form: {
    level: "Level",
    code: "Access code",
    codeNote: "This server asks for a code to open a table.",
  },

  clock: {
    perMove: (time: string): string => `${time} a move`,
    overtime: (time: string): string => `${time} overtime`,
    of: (name: string): string => `Clock: ${name}`,
  },

  options: {
    title: "Table settings",
  },

  seating: {
    classicAddress: "Classic clients connect to",
  },

  links: {
    title: "Share",
    inviteTitle: "Invite your friends",
  },

  people: {
    title: "People",
    host: "host",
    here: "connected",
    away: "not connected",
    remove: "Remove",
  },

  chat: {
    title: "Chat",
    removed: "The host has removed you from the chat. You can finish your game.",
    unsent: "Waiting to be sent:",
    message: "Message",
    placeholder: "Say something…",
    send: "Send",
    empty: "No messages yet.",
    join: "Join the chat",
    unread: (count: number): string => `Chat, ${plural(count, { one: "# new message", other: "# new messages" })}`,
  },

  news: {
    joined: (name: string): string => `${name} joins the table.`,
    satDown: (name: string): string => `${name} has sat down`,
    left: (name: string): string => `${name} leaves the table.`,
    removed: "The host removes someone.",
    playerRemoved: (name: string): string => `The host removes ${name} from the chat.`,
    started: "The game begins.",
    seatHandedOver: (name: string): string => `${name}’s seat is taken over through the host’s link.`,
    timedOut: (name: string): string => `${name} runs out of time for this move.`,
    withdrew: {
      resigned: (name: string): string => `${name} resigns.`,
      time: (name: string): string => `${name} loses on time.`,
      absent: (name: string): string => `${name} is dropped for being away.`,
    },
    declined: (name: string): string => `${name} says no to the proposal.`,
    paused: "The game is paused.",
    resumed: (name: string): string => `${name} resumes the game.`,
    stoodIn: {
      skip: (name: string): string => `${name}’s turns are skipped for now.`,
      bot: (name: string): string => `A bot stands in for ${name}.`,
    },
    returned: (name: string): string => `${name} is back.`,
    helped: {
      hint: (name: string): string => `${name} takes a hint. The game does not count.`,
      takeback: (name: string): string => `${name} takes a move back. The game does not count.`,
    },
    rematchAgreed: (name: string): string => `${name} agrees to the rematch.`,
    rematchDeclined: (name: string): string => `${name} declines the rematch.`,
    rematchCancelled: "The rematch is called off.",
    rematchOffered: (name: string): string => `${name} offers a rematch.`,
  },

  match: {
    back: "Back",
    menu: "Menu",
    players: "Players",
    waitingFor: (names: Names): string => `Waiting for ${list(names)}`,
    /** For a fleet or a vote, which is nobody's turn. */
    notReady: (names: Names): string => `Waiting for ${list(names)}`,
    startedWithoutYou: "The game has already started, so you are watching.",
    paused: "Paused",
    pausedDetail: "The clocks are stopped.",
    pause: "Ask for a pause",
    helped: "with help",
    resume: "Resume",
    resign: "Resign",
    resignQuestion: "Resign this game?",
    resignDetail: "This cannot be undone.",
    study: "Study this position",
    download: (extension: string): string => `Download as ${extension}`,
    withdrew: { resigned: "resigned", time: "out of time", absent: "dropped" },
    standIn: { skip: "skipped", bot: "bot stands in" },
  },

  proposals: {
    awaits: (names: Names): string => `Waiting for an answer from ${list(names)}.`,
    away: (name: string): string => `${name} (away)`,
    pause: (by: string): string => `${by} asks for a pause.`,
    takeback: (by: string): string => `${by} asks to take a move back. The game would not count.`,
    skip: (by: string, name: string): string => `${by} proposes to skip ${name}’s turns.`,
    lend: (by: string, name: string): string => `${by} proposes that a bot stand in for ${name}.`,
    drop: (by: string, name: string): string => `${by} proposes to drop ${name} from the game.`,
    agree: "Agree",
    decline: "Decline",
    takeBack: "Take it back",
  },

  absence: {
    missedMove: (name: string): string => `${name} is away and has missed a move.`,
    holdsUp: (name: string): string => `The game is waiting for ${name}.`,
    wait: (time: string): string => `You can skip this player, or let a bot stand in, ${time}.`,
    remedies: { skip: "Skip turns", lend: "Let a bot play", drop: "Drop from the game" },
    dropQuestion: (name: string): string => `Drop ${name} from the game?`,
    comeBack: "Take my seat back",
  },

  history: {
    title: "Moves",
    empty: "No moves yet.",
    first: "Start of the game",
    previous: "Previous move",
    next: "Next move",
    last: "Latest move",
    position: (step: number, steps: number): string => `Move ${step} of ${steps}`,
  },

  result: {
    youWin: "You win!",
    wins: (name: string): string => `${name} wins`,
    share: (names: Names): string => `${list(names)} share the win`,
    draw: "Draw",
    record: "Game record",
    calledOff: "Called off",
    unfinished: "The record stops before the end of the game.",
    title: "Result",
    rematch: "Rematch",
    acceptRematch: "Join rematch",
    startRematch: "Start without the others",
    followRematch: "Watch rematch",
  },

  review: {
    title: "Review",
    grades: { best: "Best move", good: "Good move", mistake: "Mistake", blunder: "Blunder" },
  },

  preferences: {
    title: "Preferences",
  },

  who: {
    signIn: "Sign in",
    playingAs: "Playing as",
    playedBefore: "I have played here before",
    notMe: (name: string): string => `I am not ${name}`,
  },

  refusals,
  unknownRefusal: (code: string): string => `That did not work (${code}).`,
};

export type Messages = typeof en;
