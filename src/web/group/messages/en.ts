import type { NameListRefusalCode } from "../../../group/name-list.ts";
import type { EntryRefusalCode, GroupRefusalCode } from "../../../group/refusals.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural, list } = grammarOf("en");

type Names = readonly string[];

const refusals: RefusalWords<Exclude<GroupRefusalCode, EntryRefusalCode> | NameListRefusalCode | "borrowedDevice"> = {
  noSuchGroup: () => "Only its members can see a group. Come in with its code, or with your own card.",
  unreadableGroup: () => "The server cannot read this group. Tell whoever runs it.",
  awaitingApproval: () => "An organiser has to let you in. This page will open by itself.",
  notOrganiser: () => "Only an organiser can do that.",
  borrowedDevice: () => "This device is borrowed. Make cards, change roles or delete the group from one of your own.",
  notOwner: () => "Only the group’s owner can do that to an organiser.",
  ownerMustStay: () => "The owner must first hand the group over.",
  noSuchMember: () => "That person is no longer in the group.",
  notManaged: () => "Only managed members have cards.",
  managedOrganiser: () => "A managed member cannot be an organiser.",
  cannotAttach: () => "Choose two different members.",
  memberIsPlaying: ({ name }) => `${name} is in the middle of a game.`,
  ownGame: () => "You cannot end a game that you play in. Finish it, resign, or ask another organiser.",
  cannotChallenge: () => "You cannot challenge that person.",
  noSuchOffer: () => "That game is no longer on offer.",
  tooManyOffers: ({ most }) => `You already have ${most} games on offer. Withdraw one first.`,
  tooManyGames: ({ name, most }) => `${name} already has ${most} unfinished games in this group.`,
  groupBusy: ({ most }) => `A group can have at most ${most} games at once.`,
  nobodyToPair: () => "Nobody is here and free to play.",
  listTooLong: ({ most }) =>
    `That is too long: the limit is ${plural(most, { one: "# character", other: "# characters" })}.`,
  badList: ({ line }) => `A quotation mark in row ${line} is never closed.`,
};

export const en = {
  save: "Save",
  showAll: (count: number): string => `Show all ${count}`,
  headcount: (members: number, here: number): string =>
    `${plural(members, { one: "# member", other: "# members" })}, ${here} here`,
  projector: "Projector",
  deleteLine: (name: string): string => `Delete this message from ${name}`,
  managedNote:
    "This group’s organisers made your account. They can sign you out and replace your card, and whoever has your card can play as you. You can play in this group, and against the computer.",
  outside: { title: "You are not in this group", join: "Type a code", waiting: "Almost in" },
  leave: {
    action: "Leave the group",
    question: "Leave this group?",
    detail: "You will need its code to come back. You can finish the games that you are playing.",
  },

  door: {
    title: "Way in",
    open: "The door is open",
    closes: (when: string): string => `It closes by itself ${when}.`,
    closed: "The door is closed, so nobody new can join.",
    linkNote: "Newcomers type the code on the home page, or open this link.",
    approval: "Approve each newcomer",
    replace: "Replace the code",
    replaceQuestion: "Replace the code?",
    replaceDetail: "The old code and link stop working. Members stay in.",
    waiting: "Waiting at the door",
    approveAll: (count: number): string => `Let everyone in (${count})`,
    approve: (name: string): string => `Let ${name} in`,
    turnAway: (name: string): string => `Turn ${name} away`,
  },
  screen: {
    goTo: "Go to",
    typeCode: "and type the code",
    openDoor: "Open the door",
    here: (count: number): string => (count === 0 ? "Nobody is here yet" : `${count} here`),
  },
  wall: { title: "All boards", page: "Page", over: "Over", empty: "No games are being played." },

  round: {
    pair: "Pair everyone",
    next: "Next round",
    pairWaiting: (count: number): string => `Pair those waiting (${count})`,
    start: (count: number): string => `Start with ${plural(count, { one: "# player", other: "# players" })}`,
    endsGames: (count: number): string =>
      plural(count, {
        one: "# game is still going on. It will end as it stands.",
        other: "# games are still going on. They will end as they stand.",
      }),
    withOrganisers: "Organisers play too",
    oddOnesBot: "Bot for an odd player",
    pauseAll: "Pause all",
    resumeAll: "Resume all",
    endAll: "End all",
    endQuestion: (count: number): string => `End ${plural(count, { one: "# game", other: "# games" })}?`,
    endsRoundOf: (title: string): string => `This ends the round of “${title}”.`,
    endsTournament: (title: string): string => `This ends “${title}”.`,
    ownGoesOn: "Your own game goes on.",
    endDetail: "Crossword is decided by the score and Battleship by the hits. GoMoku3D is a draw.",
  },
  lesson: {
    end: "End the lesson",
    question: "End the lesson?",
    detail:
      "Managed members are signed out on every device, the door closes, and the round’s games and any tournament in play are paused.",
    ended: "Managed members have been signed out.",
  },
  terms: { game: "Game", seats: "Players at a table" },

  games: {
    title: "Games",
    none: "Wait to be paired, or challenge someone.",
    noneForOrganiser: "“Pair everyone” seats whoever has this page open.",
    play: "Play",
    watch: "Watch",
    paused: "Paused",
    end: "End the game",
    endOne: (players: string): string => `End the game: ${players}`,
  },
  offers: {
    newGame: "New game",
    challengeTo: (name: string): string => `Challenge ${name}`,
    against: "Against",
    opponents: { group: "Anyone in the group", bot: "The computer" },
    actions: { challenge: "Send the challenge", group: "Open the table", bot: "Play" },
    challenges: (name: string, others: Names): string => `${name} challenges ${list(others)}`,
    waits: (names: Names, free: number): string =>
      `${list(names)}: ${plural(free, { one: "# free seat", other: "# free seats" })}`,
    accept: "Accept",
    sit: "Sit down",
    startNow: "Start now",
    decline: "Decline",
    withdraw: "Withdraw",
  },
  results: {
    title: "Recent results",
    draw: "Draw",
    winner: "winner",
    endedBy: (name: string): string => `ended by ${name}`,
  },
  wins: { title: "Wins", columns: ["Member", "Won", "Drawn", "Played"] },

  roster: {
    title: "Members",
    search: "Find a member",
    here: "here",
    away: "away",
    playing: "playing",
    managed: "managed",
    roles: { owner: "owner", organiser: "organiser" },
    manage: (name: string): string => `Manage ${name}`,
  },
  member: {
    name: "Name in the group",
    seatNow: "Seat against a bot now",
    newCard: "New sign-in card",
    promote: "Make an organiser",
    promoteDetail: "They will be able to run games, manage members, and sign in as any managed member.",
    demote: "Make an ordinary member",
    handOver: "Hand the group over",
    handOverDetail: "They become its owner, and you an organiser. Only they can undo this.",
    remove: "Remove from the group",
    removeDetail: "Their messages and wins go. They can finish the games that they are playing.",
    removeVoidsCard: "Their card stops working, and they are signed out.",
    removeReplacesCode: "The group’s code is replaced.",
    returned: "Has come back as",
    returnedNote: "For someone who lost their browser, and joined again under another name.",
    attach: "Attach the entry",
    attachQuestion: (old: string, successor: string): string => `Is ${successor} really ${old}?`,
    attachDetail: (old: string, successor: string): string =>
      `${successor} gets the name, results and future pairings of ${old}, whose old sign-in leaves the group. Games in progress do not move. This cannot be undone.`,
  },
  add: {
    open: "Add from a list",
    title: "Add members from a list",
    lead: "For shared tablets and relatives. Each gets a sign-in card, and plays only in this group and against the computer.",
    names: "Names",
    placeholder: "One on each line, or paste from a spreadsheet",
    columns: "Columns that make the name",
    preview: "Who will be added",
    alreadyIn: "already a member",
    submit: (count: number): string => `Add ${plural(count, { one: "# member", other: "# members" })}`,
  },
  cards: {
    title: "Sign-in cards",
    shownOnce: "Print them now. They cannot be shown again, only replaced.",
    note: "Keep this card: whoever has it can play as you. An organiser can replace it.",
    moreOnPaper: (count: number): string => `The printout has ${count} more.`,
    replace: "Replace",
    replaceQuestion: (count: number): string => plural(count, { one: "Replace this card?", other: "Replace # cards?" }),
    replaceDetail: "An old card stops working, and its member is signed out everywhere.",
    goWithRole: (count: number): string =>
      `The sign-in cards that this organiser made (${count}) stop working, and their members are signed out until they get new ones.`,
    missing: (count: number): string =>
      plural(count, {
        one: "# managed member has no card that works.",
        other: "# managed members have no card that works.",
      }),
    make: "Make new cards",
    endGames: "End the games and replace",
    endGamesDetail: "A new card would show hidden tiles and ships, so unfinished games are first ended as they stand.",
  },
  settings: {
    title: "Settings",
    groupTitle: "Name of the group",
    chatModes: { on: "On", phrases: "Set phrases", off: "Off" },
    chatNote: "For this page and for the group’s tables.",
    managedMayType: "Managed members can type",
    managedMayTypeNote: "Otherwise they have only the set phrases.",
    spectators: "Members can watch each other’s games",
    spectatorsNote: "Organisers always can, as spectators.",
    ratings: "Ratings",
    ratingModes: { shown: "Shown", exceptManaged: "Not for managed", hidden: "Hidden" },
    ratingNotes: {
      shown: "Every member sees them all.",
      exceptManaged: "Managed members see none, and only organisers see theirs.",
      hidden: "Nobody sees them. They still seed tournaments.",
    },
    newCards: "New cards for all managed members",
    delete: "Delete the group",
    deleteQuestion: (title: string): string => `Delete ${title}?`,
    deleteDetail: "Its names, chat, games, results and managed members are erased for everyone. This cannot be undone.",
  },
  refusals,
};

export type Messages = typeof en;
