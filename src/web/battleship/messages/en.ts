import type { BattleshipRefusalCode } from "../../../games/battleship/action.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural, list } = grammarOf("en");

const SHIPS = ["sweep boat", "destroyer", "cruiser", "battleship", "carrier"];

function ship(length: number | string | undefined): string {
  return SHIPS[Number(length) - 1] ?? "ship";
}

function shipWithLength(length: number): string {
  return `${ship(length)} (${plural(length, { one: "# square", other: "# squares" })})`;
}

const refusals: RefusalWords<BattleshipRefusalCode> = {
  wrongShips: ({ expected, found }) => `The fleet needs ships of ${expected} squares, and has ${found || "none"}.`,
  shipOffGrid: ({ length }) => `The whole ${ship(length)} must lie on the grid.`,
  shipBent: ({ length, cell }) => `The ${ship(length)} at ${cell} must be straight.`,
  mastsApart: ({ length, cell }) => `The squares of the ${ship(length)} at ${cell} must be joined by their sides.`,
  shipsOverlap: ({ length, cell, otherLength, otherCell }) =>
    `The ${ship(length)} at ${cell} overlaps the ${ship(otherLength)} at ${otherCell}. Move one of them.`,
  shipsTouch: ({ length, cell, otherLength, otherCell }) =>
    `The ${ship(length)} at ${cell} touches the ${ship(otherLength)} at ${otherCell}. Even corners may not meet.`,
  fleetAlreadyPlaced: () => "Your fleet is already placed.",
  fleetsNotPlaced: () => "The shooting starts when both fleets are placed.",
  alreadyShot: ({ cell }) => `You have already fired at ${cell}.`,
  knownWater: ({ cell }) => `${cell} touches a sunk ship, so it is only water.`,
};

export const en = {
  ship: (length: number) => ship(length),
  shipWithLength,
  span: (first: string, last: string) => `${first} to ${last}`,
  afloat: (ships: number) => plural(ships, { one: "# ship afloat", other: "# ships afloat" }),
  shipStatuses: { afloat: "afloat", sunk: "sunk", laid: "on the grid", next: "next", waiting: "waiting" },
  marks: { unknown: "not fired at", miss: "miss", cleared: "known water", hit: "hit", sunk: "sunk" },
  notes: { placing: "placing", ready: "ready" },

  howTo: {
    finger: {
      arrange: "Drag a ship to move it, or tap it to turn it.",
      move: "Tap the water to move this ship there, or tap the ship to turn it.",
      lay: "Tap the water to lay it, and tap it again to turn it.",
      fire: "Tap a square to aim, and again to fire.",
    },
    mouse: {
      arrange: "Drag a ship to move it, or click it to turn it.",
      move: "Click the water to move this ship there, or click the ship to turn it.",
      lay: "Click the water to lay it, and click it again to turn it.",
      fire: "Click a square to fire at it.",
    },
  },

  placing: {
    title: "Place your fleet",
    rule: {
      classic: "Ships may not touch, not even at a corner.",
      bent: "Ships may bend, but may not touch, not even at a corner.",
      fiveShips: "Ships may touch, but not overlap.",
    },
    next: (length: number) => `Next: ${shipWithLength(length)}.`,
    carrying: "The arrows move the ship, R turns it, Enter puts it down and Escape puts it back.",
    keys: "Keyboard: the arrows move, Enter picks up and puts down, R turns.",
    unplaced: "Ships to lay",
    water: "water",
    rotate: "Turn",
    fill: "Fill",
    shuffle: "Shuffle",
    shuffled: "The fleet is laid anew, at random.",
    clear: "Clear",
    undo: "Undo",
    undone: "The last change is undone.",
    ready: "Ready",
    sending: "Sending…",
  },

  openFleets: {
    title: "Open fleets",
    explanation:
      "A program that speaks the classic TCP protocol may play at this table. That protocol hands it the other " +
      "side’s whole fleet before the first shot, so it could cheat. Browsers and Stolik’s bots still see nothing.",
    accept: "I accept open fleets",
    otherwise: "If you would rather not play this way, resign.",
  },

  battle: {
    myFleet: "Your fleet",
    fleetOf: (name: string) => `${name}’s fleet`,
    shipsOf: (fleet: string) => `${fleet}: ships`,
    enlarge: (fleet: string) => `Enlarge: ${fleet}`,
    notPlaced: "Not placed yet",
    neverPlaced: "Never placed",
    stillPlacing: (names: readonly string[]) => `Waiting for ${list(names)} to place their ships.`,
    firesFirst: (name: string) => `${name} fires first.`,
    noShots: "No shot was fired.",
    aimed: (cell: string) => `Aiming at ${cell}. Tap again to fire.`,
    fire: "Fire",
    fireAt: (cell: string) => `Fire at ${cell}`,
    notNow: "You cannot fire just yet.",
    lastShot: "last shot",
    pending: "firing",
  },

  moves: {
    placed: "Fleet placed",
    iPlaced: "Your fleet is placed.",
    placedBy: (name: string) => `${name}’s fleet is placed.`,
    iFire: (cell: string) => `You fire at ${cell}`,
    fires: (name: string, cell: string) => `${name} fires at ${cell}`,
    results: { miss: "miss", hit: "hit", sunk: "sunk" },
    sinks: (length: number) => `${ship(length)} sunk`,
  },

  ending: {
    stopped: "An organiser ended the game, so the hits decide.",
    fleetSunk: (winner: string, shots: number) => `${winner} sank the whole fleet in ${shots} shots.`,
    withdrawals: {
      resigned: (loser: string) => `${loser} resigned.`,
      time: (loser: string) => `${loser} ran out of time.`,
      absent: (loser: string) => `${loser} left and did not come back.`,
    },
    shots: "Shots",
    hits: "Hits",
    sunk: "Sunk",
  },

  review: {
    chance: "chance of a hit, %",
    shot: "shot fired",
    best: "best shot",
    cellChance: (percent: number) => `${percent}% chance`,
    chanceAt: (cell: string, percent: number) => `The chance of a hit at ${cell} was ${percent}%.`,
    hopeless: (cell: string) => `There was next to no chance of a ship at ${cell}.`,
    noneBetter: "No square was clearly better.",
    better: (cell: string, percent: number) => `${cell} was the best shot, at ${percent}%.`,
  },

  settings: {
    presets: {
      classic: { name: "Classic", description: "Ten ships of 1 to 4 squares, which may not touch." },
      bent: { name: "Bent ships", description: "The same ten ships, in any shape, as on paper." },
      fiveShips: { name: "Five ships", description: "Five ships of 2 to 5 squares, which may touch." },
    },
    fleet: "Fleet",
    openFleetsHelp: "Needed for an opponent on the classic TCP protocol, whose program is sent your whole fleet.",
    openFleetsNeedClassic: "Only with ten ships.",
  },

  rules: {
    goal: "Each player hides a fleet on a grid of 10 by 10. The first to sink the other’s whole fleet wins.",
    fleetTitle: "The fleet",
    placing: "Both players place their ships at the same time, across or down.",
    placingBent: "Both players place their ships at the same time. The squares of a ship are joined by their sides.",
    shotsTitle: "Shots",
    shots: "The player in the first seat starts. A hit earns another shot, and a miss passes the turn.",
    signs: {
      miss: "A miss.",
      hit: "A hit on a ship that is still afloat.",
      sunk: "A sunk ship: all its squares are hit.",
      cleared: "Water around a sunk ship, marked for you.",
      last: "The last shot at this grid.",
    },
    end: "When the game ends, both fleets are shown.",
    controlsTitle: "Working the board",
    arranging: [
      "You start with a random fleet. Drag a ship to move it, or tap it to turn it. A tap on the water moves the chosen ship there.",
      "“Clear” empties the grid, and you lay the ships one by one, from the longest down.",
      "With a keyboard, Enter picks a ship up and puts it down. R turns it, and Escape puts it back.",
    ],
    laying: [
      "You start with a random fleet. Choose a ship to take it off, or “Clear” for all of them. Then lay the longest missing ship square by square. “Fill” lays the rest at random.",
    ],
    controls: [
      "A click fires at once. On a touch screen, tap or slide to aim, then tap the square again or press “Fire”.",
      "On a small screen, tap the small grid to enlarge it.",
      "With a keyboard, move with the arrows or type a square, such as B7. Enter does what a click does.",
    ],
  },

  refusals,
};
