import { grammarOf } from "../../../messages/grammar.ts";

const { plural } = grammarOf("en");

export const en = {
  aim: "Build interlocking words from your seven tiles. The highest score wins.",
  turnTitle: "On your turn",
  play: "Play tiles in one row or column to make a word. The first covers the centre, each later one touches the tiles on the board, and every word formed must be good.",
  exchange: "Or exchange any of your tiles, while the bag holds at least seven.",
  limit: "At this table you may do so three times.",
  pass: "Or pass.",
  scoringTitle: "Scoring",
  scoring:
    "You score every word that you form or lengthen. A premium square counts only in the turn when it is covered, and the centre doubles the first word. Playing all seven tiles adds 50. A blank stands for any letter and is worth nothing.",
  wordsTitle: "Which words count",
  importedList: (name: string): string => `This table uses the word list “${name}”.`,
  builtInList: {
    pl: "This table uses the built-in Polish list, which is not the official tournament list.",
    en: "This table uses the built-in English list, which is not an official tournament list.",
    it: "This table uses the built-in Italian list, which is not the official tournament list. Accents are dropped.",
  },
  endTitle: "The end",
  end: "The game ends when the bag is empty and a player goes out, when everyone passes twice running, or after three rounds without a score. Everyone loses the value of their remaining tiles, and a player who went out gains it all.",
  touchTitle: "By touch or mouse",
  touch: [
    "Tap a square for across, again for down, then tap your tiles in order.",
    "Or tap a tile and then its square, or drag it there. Tap it on the board to take it back.",
    "Drag tiles along the rack to reorder them. You can try out a word before your turn comes.",
  ],
  keysTitle: "By keyboard",
  keys: [
    "The down arrow brings the cursor, arrows move it, and Space turns it.",
    "Type your word, leaving out tiles already on the board. Shift, or a letter that you lack, uses a blank.",
    "Enter plays, Backspace takes one tile back, and Escape takes back all, then hides the cursor.",
    "1 shuffles, 2 exchanges, 3 passes and 4 challenges. On the rack, Shift with an arrow moves a tile.",
  ],
  polishKeys: "For Polish letters hold AltGr, Alt or Option: Z gives Ż, and X gives Ź.",
  form: {
    tiles: "Tiles and words",
    languages: { pl: "Polish", en: "English", it: "Italian" },
    wordList: "Word list",
    builtInList: "Built-in",
    importedList: (name: string, words: number): string =>
      `${name} (${plural(words, { one: "# word", other: "# words" })})`,
    judging: "Judging words",
    judgingModes: { automatic: "Automatic", vote: "Vote", challenge: "Challenge" },
    penalty: "A wrong challenge costs",
    penalties: { none: "Nothing", turn: "A turn", five: "5 points", ten: "10 points" },
    exchangeLimit: "Three exchanges at most",
    exchangeLimitHelp: "For each player, as in Polish clubs.",
  },
  judgingRules: {
    automatic:
      "A word that the list lacks is refused, and you try again. You may ask the other people at the table to allow it; if one refuses, your turn is over.",
    vote: "The others see your words and what the list says of them, and all must accept. One refusal returns your tiles and ends your turn.",
    challenge:
      "A play stands unless it is challenged before the next move. If the list lacks any of its words, it comes off the board and scores nothing.",
  },
};

export type Messages = typeof en;
