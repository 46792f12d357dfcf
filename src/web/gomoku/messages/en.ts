import type { GomokuRefusalCode } from "../../../games/gomoku/state.ts";
import type { RefusalWords } from "../../messages/grammar.ts";

const refusals: RefusalWords<GomokuRefusalCode | "notACell"> = {
  offBoard: () => "There is no such cell on this board.",
  cellTaken: ({ cell }) => `There is already a stone on ${cell}.`,
  swapNotOffered: () => "You can swap only straight after the first stone, at a table that allows it.",
  notACell: () => "Type a column and a row, and in a cube a layer too: b3 or b3:2.",
};

export const en = {
  refusals,
  board: "Board",
  sliceKinds: { z: "Layer", y: "Row", x: "Column" },
  cut: "How the cube is sliced",
  cuts: { z: "Slice from above", y: "Slice from the front", x: "Slice from the side" },
  allSlices: "All slices",
  previousSlice: "Previous slice",
  nextSlice: "Next slice",
  magnify: "Magnify the board",
  camera: {
    view: "The cube in 3D",
    spread: "Spread the layers",
    fade: "Fade the other layers",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    reset: "Reset the view",
    enlarge: "Enlarge the cube",
  },
  place: "Place",
  swap: "Swap",
  typeCell: "Type a cell",
  chooseCell: "Choose a free cell.",
  cannotMove: "You cannot place a stone now.",
  shortcuts: { lastMove: "Last move", played: "Played", better: "Better" },
  cell: {
    free: "free",
    winning: "winning stone",
    marks: {
      last: (_name: string, _order: number): string => "last move",
      fault: (_name: string, _order: number): string => "the mistake",
      better: (_name: string, _order: number): string => "the better move",
      threat: (name: string, _order: number): string => `${name} can win here`,
      step: (name: string, order: number): string => `step ${order} of the forced win (${name})`,
    },
  },
  goals: { row: "row", path: "path" },
  moves: {
    swap: "swap",
    swaps: (name: string, cell: string): string => `${name} swaps and takes over the stone on ${cell}.`,
    plays: (name: string, cell: string): string => `${name} plays ${cell}.`,
    completes: {
      row: (name: string, cell: string): string => `${name} plays ${cell} and completes a row.`,
      path: (name: string, cell: string): string => `${name} plays ${cell} and completes a path.`,
    },
  },
  prompts: { swap: "Swap or play", lastRound: "Your last move" },
  notices: {
    maySwap: "Take over the first stone, or place your own.",
    otherMaySwap: (name: string): string => `${name} may take over the first stone.`,
    lastRound: {
      row: (name: string): string => `${name} has a row. The round is played out.`,
      path: (name: string): string => `${name} has a path. The round is played out.`,
    },
    myThreat: (cells: string): string => `You can win on ${cells}.`,
    threat: (name: string, cells: string): string => `${name} can win on ${cells}.`,
  },
  endings: {
    stopped: "An organiser ended the game before anyone had won.",
    row: (name: string, from: string, to: string): string => `${name} has a row from ${from} to ${to}.`,
    path: (name: string, stones: number, from: string, to: string): string =>
      `${name} has a path of ${stones} stones across the cube, from ${from} to ${to}.`,
    shared: "They came in the same round, so the result is shared.",
    draw: "Nobody can win on this board any more.",
  },
  review: {
    sound: "Nothing better was found.",
    better: (cell: string): string => `${cell} was better.`,
    betterSwap: "Swapping was better.",
    missedWin: "This lets a forced win slip.",
    losingMove: "This is the losing move: an opponent can now force a win.",
    line: "The numbers on the board show how the win goes.",
  },
  presets: {
    cube: { name: "Cube", description: "Five in a row in any direction, in a 7×7×7 cube." },
    qubic: { name: "Qubic", description: "Four in a row in a 4×4×4 cube. Quick and sharp." },
    flat: { name: "Flat board", description: "The traditional five in a row, on 15×15." },
    classic: { name: "Classic", description: "Five in a row with no diagonals, in a 10×10×10 cube." },
  },
  form: {
    rules: "Rules",
    ruleSets: { free: "Free", classic: "Classic" },
    ruleHelp: {
      free: "Diagonals count, and the first row wins.",
      classic: "Only rows parallel to an edge count, and the last round is played out.",
    },
    shape: "Board",
    cube: "Cube",
    flat: "Flat",
    size: "Size",
    row: "Stones in a row",
    pathHelp: "At this size, a path between opposite faces wins too.",
    swap: "Swap offer",
    swapHelp: "With two players, the second may take over the first stone.",
    threats: "Mark threats",
    threatsHelp: "For beginners: shows where one more stone would win.",
  },
  keys: {
    flat: "The arrow keys move over the board, Enter or Space places a stone, and L goes to the last move.",
    cube: "Page Up and Page Down change the slice, as do the up and down arrows with Shift. X, Y and Z change the way the cube is sliced.",
    camera: "On the 3D view, the arrow keys turn the cube, plus and minus zoom, and 0 resets it.",
  },
  rules: {
    goalTitle: "How to win",
    goal: (size: string, row: number): string =>
      `Take turns to place a stone on any free cell of the ${size} board. Get ${row} of your own in a straight, unbroken row.`,
    allDirections:
      "All 13 directions count: along the edges, diagonally within a slice, and diagonally through the cube.",
    flatDirections: "A row may run across, down or diagonally.",
    edgeDirections: "A row must be parallel to an edge of the cube. Diagonals do not count.",
    overline: (row: number): string => `A row of more than ${row} stones wins too.`,
    path: "So does a path of your stones between two opposite faces of the cube. It may bend, but each stone must share a face with the next.",
    firstRowWins: "The first row ends the game at once.",
    roundPlayedOut:
      "When someone gets there, the round is played out, so that all have had the same number of moves. Those who get there in that round share the result.",
    swap: "With two players, the second may swap instead of answering the first stone: the stone becomes theirs, and the first player moves again.",
    draw: "The game is drawn as soon as nobody can win.",
    boardTitle: "The board",
    placing: "With a mouse, click a cell. With a finger, tap or slide to select one, then tap it again or press Place.",
    flatNames: "A cell is named by its column and row, such as b3. A dot marks the last stone.",
    cubeNames:
      "A cell is named by its column, row and layer: b3:2 is b3 in the second layer from the bottom. A dot marks the last stone.",
    slices: "The large board is one slice of the cube. Choose another among the miniatures, or with the mouse wheel.",
    cube: "Drag the cube to turn it, and pinch or scroll to zoom. On the cube, one click selects a cell and a second places the stone.",
    guides: "Guide lines run through the cell that you point at.",
    threats: "The outline of a stone with an exclamation mark shows where such a stone would win.",
    keysTitle: "Keyboard",
  },
};
