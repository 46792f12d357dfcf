import type { StudyRefusalCode } from "../../../api/study.ts";
import type { CgpRefusalCode } from "../../../games/crossword/cgp.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural } = grammarOf("en");

/** The other two refusals of a position are those of a record too. */
type PositionRefusalCode = Exclude<CgpRefusalCode, "unknownLetter" | "rackTooLong">;

const refusals: RefusalWords<StudyRefusalCode | PositionRefusalCode | "tooManyWords" | "noSquare" | "notAMove"> = {
  gameUnderWay: () =>
    "You are in the middle of a game of Crossword. The study board opens when it ends, or after half an hour without a move.",
  positionInPlay: () => "This position is from a game that is still being played. Study it once the game is over.",
  studyLimit: ({ minutes }) =>
    `This network has looked up all the words that it may for now. Try again in ${minutes} min.`,
  tooManyBlanks: () => "There can be two blanks at most.",
  tooManyLetters: ({ most }) => `Type ${most} letters at most.`,
  tooManyWords: ({ most }) => `A play has ${most} words at most.`,
  notTiles: ({ text }) => `“${text}” is not a tile of this list’s language.`,
  rowCount: ({ count }) => `A CGP position has 15 rows, set apart by slashes, and this has ${count}.`,
  rowLength: ({ row, length }) => `Row ${row} has ${length} squares instead of 15.`,
  noRack: () => "Give a rack first.",
  noSquare: () => "Give the word and the square where it starts: 8H runs across, and H8 down.",
  notAMove: () => "That cannot be read as a move. Check the points and the tiles.",
};

export const en = {
  title: "Study board",
  parts: { judge: "Judge", words: "Look up", position: "Position", sheet: "Score sheet" },
  wordList: "Word list",
  builtInLists: { pl: "Polish, built in", en: "English, built in", it: "Italian, built in" },
  clear: "Clear",
  undo: "Undo",
  square: "Square",
  word: "Word",
  rack: "Rack (? is a blank)",
  playHelp: "Tap the word’s first square, and again to go down. Among capitals, a small letter is a blank.",
  judge: {
    words: "The words of the play",
    help: "Put spaces between them. There is one verdict for all, which does not say which word is wrong.",
    ask: "Judge the play",
    valid: "The play is valid",
    invalid: "The play is not valid",
  },
  lookUp: {
    letters: "A word or some letters (? is a blank)",
    ask: "Look up",
    isWord: (word: string): string => `${word} is in the list.`,
    isNoWord: (word: string): string => `${word} is not in the list.`,
    found: (shown: number, total: number): string =>
      `These letters make ${plural(total, { one: "# word", other: "# words" })}${shown < total ? `; here are the longest ${shown}` : ""}.`,
    length: (letters: number): string => `${letters} letters`,
    shortWords: "Short words",
  },
  position: {
    ask: "Best plays",
    rankedBy: {
      leave: "Ranked by score plus the worth of the tiles kept.",
      endgame: "The bag is empty, so moves are ranked by a search to the end of the game.",
      score: "The rack is not full, so plays are ranked by score alone.",
    },
    noPlays: "This rack has no play here.",
    best: "best",
    keeps: (leave: string): string => `keeps ${leave}`,
    play: "Put this play on the board",
    setUp: "Set up the board",
    place: "Place word",
    remove: "Remove tile",
    cgp: "As CGP: copy it, or paste another",
  },
  sheet: {
    player: "Player",
    numbered: (number: number): string => `Player ${number}`,
    move: "Move",
    kinds: {
      play: "Word",
      exchange: "Exchange",
      pass: "Pass",
      withdrawal: "Challenged off",
      bonus: "Challenge bonus",
      time: "Time penalty",
    },
    exchanged: "The tiles exchanged, or how many",
    points: "Points",
    optional: "optional",
    add: "Add the move",
    lines: "The moves so far, which you can correct here",
    line: (line: number): string => `Line ${line}:`,
    clearQuestion: "Clear the whole score sheet?",
    players: "Players and the end",
    tilesLeft: (name: string): string => `Tiles left: ${name}`,
    endHelp: "To finish the game, give the tiles left for everyone but the player who went out.",
    doubles: "Going out earns double, and nobody loses points",
    addPlayer: "Add a player",
    removePlayer: "Remove the last",
    save: "Save as a record",
  },
  refusals,
};

export type Messages = typeof en;
