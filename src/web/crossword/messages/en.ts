import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";
import type { MoveRefusalCode } from "./refusal-codes.ts";

const { plural, list } = grammarOf("en");
const tiles = (count: number | string | undefined): string => plural(count, { one: "# tile", other: "# tiles" });

const refusals: RefusalWords<MoveRefusalCode> = {
  noTiles: () => "The move uses no tiles.",
  unknownLetter: ({ letter }) => `“${letter}” is not a letter of this tile set.`,
  squareTaken: () => "There is already a tile on that square.",
  notInLine: () => "The tiles must lie in one row or one column.",
  gapInWord: () => "There is a gap in the word.",
  missesCentre: () => "The first word must cover the centre square.",
  wordTooShort: () => "A word needs at least two letters.",
  notConnected: () => "The word must touch a tile already on the board.",
  notOnRack: ({ tiles }) => `Not on the rack: ${tiles}.`,
  unknownWords: ({ words, count }) => `${words} ${plural(count, { one: "is", other: "are" })} not in the word list.`,
  bagTooSmall: ({ needed, left }) => `An exchange needs ${needed} tiles in the bag, and it holds ${left}.`,
  noExchangesLeft: ({ limit }) => `You have used all ${limit} of your exchanges.`,
  notYourTurn: () => "It is not your turn yet.",
  replyAwaited: () => "The table must answer the last play first.",
  nothingToVoteOn: () => "No vote is waiting for you.",
  voteNotAllowed: () => "That answer does not fit this question.",
  nothingToChallenge: () => "There is no play that you can challenge now.",
  noCursor: () => "Choose a square first: click one, or press the down arrow.",
  noFreeSquare: () => "There is no free square further along this line.",
};

export const en = {
  points: (count: number): string => plural(count, { one: "# point", other: "# points" }),
  board: "Board",
  magnify: "Magnify the board",
  centre: "centre, double word",
  wordMark: (times: number): string => `${times}W`,
  letterMark: (times: number): string => `${times}L`,
  wordPremium: (times: number): string => `${times === 2 ? "double" : "triple"} word`,
  letterPremium: (times: number): string => `${times === 2 ? "double" : "triple"} letter`,
  directions: { across: "typing across", down: "typing down" },
  looks: {
    settled: "",
    last: "last play",
    trial: "not played yet",
    refused: "refused",
    sent: "being sent",
    proposed: "put to the vote",
    suggested: "suggested",
  },
  blank: "blank",
  blankAs: (letter: string): string => `blank as ${letter}`,
  hiddenTiles: (count: number): string => `${tiles(count)} face down`,
  yourTiles: (rack: string): string => `Your tiles: ${rack}`,
  rackOf: (name: string, rack: string): string => `${name}’s tiles: ${rack || "none"}`,
  takeBack: (tile: string, square: string): string => `${tile}, on ${square}: take back`,
  chooseLetter: "Choose the blank’s letter",
  wordsFormed: "Words formed",
  bonus: "all seven",
  instructions: {
    opening: "The first word must cover the centre square.",
    touch: "Tap a square and then your tiles, or drag them. The first word covers the star.",
    mouse: "Click a square and type, or drag your tiles. The first word covers the star.",
  },

  play: "Play",
  pass: "Pass",
  exchange: "Exchange",
  shuffle: "Shuffle",
  recall: "Recall",
  challenge: "Challenge",
  appeal: "Ask the table",
  accept: "Accept",
  refuse: "Refuse",
  abstain: "Abstain",
  ask: {
    pass: {
      title: "Pass this turn?",
      detail: "You keep your tiles and score nothing. The game ends when everyone has passed twice running.",
      action: "Pass",
    },
    appeal: {
      title: "Ask the table?",
      detail: "The play stands if the others agree to it. If anyone refuses, you lose this turn.",
      action: "Ask the table",
    },
    challenge: (words: readonly string[]): string => `Challenge ${list(words)}?`,
  },
  exchangeTitle: "Exchange tiles",
  exchangeHelp: (inBag: number): string => `Choose the tiles to give up; this takes your turn. The bag holds ${inBag}.`,
  exchangesLeft: (count: number): string => `Exchanges left: ${count}.`,
  exchangeCount: (count: number): string => `Exchange ${tiles(count)}`,
  chooseAll: "Choose all",

  prompts: { vote: "Vote on the words", appeal: "Vote on the words", held: "Accept or challenge" },
  question: {
    vote: (name: string, points: string): string => `${name} offers a play for ${points}.`,
    appeal: (name: string, points: string): string => `${name} asks the table to allow a play for ${points}.`,
    held: (name: string, points: string): string => `Last chance to challenge ${name}’s play for ${points}.`,
  },
  inList: "in the list",
  notInList: "not in the list",
  awaiting: (names: readonly string[]): string => `Waiting for ${list(names)}.`,
  theTable: "The table",
  losesTurn: "misses a turn",

  unseen: {
    title: "Unseen tiles",
    open: (inBag: number): string => `${inBag} in the bag: show the unseen tiles`,
    where: (inBag: number, onRacks: number): string => `${inBag} in the bag, ${onRacks} on racks`,
    vowels: (count: number): string => plural(count, { one: "# vowel", other: "# vowels" }),
    consonants: (count: number): string => plural(count, { one: "# consonant", other: "# consonants" }),
    blanks: (count: number): string => plural(count, { one: "# blank", other: "# blanks" }),
  },

  lines: {
    pass: "Pass",
    exchange: (what: string): string => `Exchange ${what}`,
    rejected: (play: string): string => `${play} refused`,
    withdrawn: (word: string): string => `${word} challenged off`,
    upheld: "Challenged, and stands",
    turnLost: "Turn lost",
    resigned: "Out of the game",
    adjusted: { time: "Time penalty", total: "Score corrected" },
  },
  spoken: {
    played: (name: string, word: string, place: string, points: string): string =>
      `${name} plays ${word} at ${place} for ${points}.`,
    allTiles: "All seven tiles!",
    exchanged: (name: string, count: number): string => `${name} exchanges ${tiles(count)}.`,
    passed: (name: string): string => `${name} passes.`,
    rejected: (name: string, words: string, refuser: string): string =>
      `${refuser} refuses ${words}, and ${name}’s turn is over.`,
    challenges: (name: string): string => `${name} challenges.`,
    withdrawn: (word: string): string => `${word} comes off the board.`,
    upheld: "The play stands.",
    gains: (name: string, points: string): string => `${name} gains ${points}.`,
    costsTurn: "The challenge costs a turn.",
    turnLost: (name: string): string => `${name} loses a turn for a wrong challenge.`,
    resigned: (name: string): string => `${name} is out of the game.`,
  },

  review: {
    candidates: "Moves to compare",
    best: "best",
    made: "played",
    keeps: (leave: string): string => `keeps ${leave}`,
    nothingBetter: "No better move was found.",
    tilesUnknown: "The record does not name all the tiles.",
    didNotStand: "The play did not stand.",
    better: (move: string, lost: string): string => `Best was ${move}: worth ${lost} more, counting the tiles kept.`,
  },

  presets: {
    family: { name: "Family", description: "Words are checked for you, and a wrong one costs nothing." },
    vote: { name: "By vote", description: "The other players decide whether your words count." },
    club: { name: "Club", description: "Any word stands unless it is challenged." },
  },
  penaltyRules: {
    none: "A wrong challenge costs nothing.",
    turn: "A wrong challenge costs you your next turn.",
    five: "A wrong challenge gives your opponent 5 points.",
    ten: "A wrong challenge gives your opponent 10 points.",
  },

  refusals,
};
