import type { TournamentRefusalCode } from "../../../tournament/refusals.ts";
import { grammarOf, type RefusalWords } from "../../messages/grammar.ts";

const { plural, list } = grammarOf("en");

type Names = readonly string[];

const refusals: RefusalWords<TournamentRefusalCode | "winnerNeeded"> = {
  noSuchTournament: () =>
    "There is no such tournament, or it is only for its group. A published link may have been withdrawn.",
  unreadableTournament: () => "The server cannot read this tournament. Tell whoever runs it.",
  organisersOnly: () => "Only an organiser can do that.",
  tooManyTournaments: ({ most }) => `A group can have at most ${most} unfinished tournaments.`,
  badTournamentTitle: ({ most }) => `Give the tournament a name of at most ${most} characters.`,
  botNeedsTables: () => "A bot cannot play over the board.",
  leagueNeedsSlowClock: () => "To start all games at once, choose no clock, or at least an hour a move.",
  tournamentOver: () => "This tournament pairs no more games.",
  tournamentStarted: () => "The tournament has already started.",
  tournamentNotStarted: () => "The tournament has not started yet.",
  tournamentFull: ({ most }) => `This format takes at most ${most} players.`,
  tournamentWornOut: () => "You have made too many changes here. Ask an organiser to do it for you.",
  tournamentTooLong: () => "So much has happened in this tournament that it takes no more changes.",
  entrantNotInGroup: () => "Only members of the group can be entered.",
  tooFewEntrants: () => "Enter at least two players first.",
  roundNotOver: ({ games }) =>
    `The round is not over: ${plural(games, { one: "# game has", other: "# games have" })} no result.`,
  noRoundToPair: () => "There is no round to pair.",
  roundsNotAdjustable: () => "Only a Swiss has a number of rounds to set.",
  roundsAlreadyPaired: ({ rounds }) => `Round ${rounds} has already been paired.`,
  noSuchPairing: () => "There is no such pairing.",
  ownTournamentGame: () => "You cannot end a game that you play in. Finish it, resign, or ask another organiser.",
  notYourPairing: () => "That is not your game.",
  resultComesFromTable: () => "This game’s result comes from its table.",
  resultAlreadyIn: () => "The result is already in. An organiser can correct it.",
  scoresNeeded: () => "Give both scores.",
  winnerNeeded: () => "Choose who won.",
  resultContradictsScores: () => "The winner does not agree with the scores.",
  swapOnlyInSwiss: () => "Pairings can be swapped only in a Swiss.",
  swapTooLate: () => "One of these games has begun, or one of its players has withdrawn.",
};

export const en = {
  tournaments: "Tournaments",
  noTournaments: "A Swiss, a round robin or a non-stop hour, with pairings and standings done for you.",
  formats: { swiss: "Swiss", roundRobin: "Round robin", nonStop: "Non-stop" },
  statuses: { open: "Open for entries", playing: "Under way", finished: "Finished" },
  players: (count: number): string => plural(count, { one: "# player", other: "# players" }),
  points: (points: string): string => `${points} ${points === "1" || points === "½" ? "pt" : "pts"}`,
  round: (round: number): string => `Round ${round}`,
  roundOf: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  lastGames: "Time is up. The games still running will count.",
  pausedBy: (name: string): string => `Paused by ${name}. No clock runs.`,
  boards: "Boards",
  timeLeft: (time: string): string => `${time} left`,
  nextRoundIn: (time: string): string => `Next round in ${time}`,
  bye: "Bye",
  podium: "Podium",
  toGroup: "Group",
  projector: "Projector",
  endings: { conceded: "resigned or out of time", forfeit: "forfeit" },
  tieBreaks: {
    spread: "spread",
    opponentPoints: "opponents’ points",
    headToHead: "games between them",
    beatenPoints: "points of those beaten",
  },

  standings: {
    title: "Standings",
    place: "Place",
    number: "No.",
    player: "Player",
    points: "Points",
    spread: "Spread",
    opponentPoints: "Opponents’ points",
    tieBrokenBy: (tieBreak: string): string => `tie broken by ${tieBreak}`,
    shared: "shared place",
    withdrawn: "withdrawn",
    paused: "paused",
    empty: "Nobody has entered yet.",
    crossTable: "Cross-table",
    crossTableNote: "Each box has the points from one game, and the opponent’s number.",
  },

  card: {
    summary: (place: number, points: string): string => `Place ${place} · Points: ${points}`,
    record: (wins: number, draws: number, losses: number): string => `${wins} won, ${draws} drawn, ${losses} lost`,
    began: "moved first",
  },

  pairings: {
    games: "Games",
    previous: "Previous round",
    next: "Next round",
    print: "Print the pairings",
    board: "Board",
    first: "Moves first",
    second: "Moves second",
    open: (names: string): string => `Open the game: ${names}`,
    edit: (names: string): string => `Set the result: ${names}`,
    stillRunning: (count: number): string => `Only those with no result (${count})`,
    reported: (name: string, result: string): string => `${name} says ${result}; not confirmed`,
    missing: (names: Names, when: string): string => `Not here yet: ${list(names)}. Forfeit ${when}.`,
    toMove: (names: Names, since: string | undefined): string =>
      `Waiting for ${list(names)}${since ? `; last move ${since}` : ""}`,
    paused: "Paused",
  },

  result: {
    title: "Result",
    ending: "The game was",
    endings: { played: "Played out", conceded: "Resigned", forfeit: "Forfeited" },
    winner: "Winner",
    winners: { draw: "Draw", nobody: "Nobody" },
    notes: {
      report: "It stands once your opponent has confirmed it.",
      setResult: "Everyone sees a correction, with your name. A game that is still running is stopped.",
    },
    save: "Save the result",
  },

  swap: { title: "Swap before play", one: "Player", other: "Changes places with", action: "Swap" },

  mine: {
    out: "You are not playing in this tournament.",
    paused: "You are paused, and will not be paired.",
    waiting: "You are in. Stay on this page for your next game.",
    seeking: "Looking for your next opponent…",
    playing: "You have a game to play.",
    bye: "You have a bye in this round.",
    enter: "Take part",
    leave: (isPause: boolean): string => (isPause ? "Pause" : "Withdraw"),
    against: (name: string): string => `Your opponent: ${name}`,
    board: (board: number, first: string): string => `Board ${board}. ${first} moves first.`,
    toTable: "Go to the table",
    report: "Enter the result",
    change: "Change",
    confirm: "Confirm",
    toConfirm: (result: string): string => `Is this right? ${result}`,
    awaitsConfirmation: (result: string): string => `Waiting for confirmation: ${result}`,
  },

  controls: {
    start: "Start the tournament",
    pairRound: (round: number): string => `Start round ${round}`,
    endRound: "End the round",
    endAll: "End all games",
    endQuestion: (games: number): string =>
      `End now, with ${plural(games, { one: "# game", other: "# games" })} unfinished?`,
    pause: "Pause all",
    resume: "Resume all",
    ownGoesOn: "Your own game goes on.",
    endAtTables: "Each is decided by score, by hits, or as a draw. Whoever has not come forfeits.",
    endOverTheBoard: "A result that one player has entered stands. With none, nobody scores. You can correct it later.",
  },

  entrants: {
    title: "Players",
    note: "A change takes effect at the next pairing. Results stay.",
    enterHere: (count: number): string => `Add those who are here (${count})`,
    enterAll: (count: number): string => `Add all members (${count})`,
  },

  manage: {
    title: "Manage",
    publish: "Publish a read-only link",
    publishNote:
      "It shows the title, rules, players’ names, pairings, results, and which organiser gave or corrected one. It does not lead to the games or the group.",
    linkNote: "Anyone with this link can follow the tournament. Switching it off voids the link for good.",
    finish: {
      title: "Finish the tournament early?",
      detail: "No more games are paired. Those that are running still count.",
      action: "Finish early",
    },
    remove: { title: "Delete this tournament?", detail: "Its entries are lost.", action: "Delete the tournament" },
  },

  corrections: {
    title: "Corrections",
    set: (by: string, game: string, result: string): string => `${by} set the result of ${game}: ${result}.`,
    changed: (by: string, game: string, before: string, after: string): string =>
      `${by} changed ${game} from ${before} to ${after}.`,
    swap: (by: string, one: string, other: string): string => `${by} swapped ${one} and ${other}.`,
    gameEnded: (by: string, game: string): string => `${by} ended the game ${game}.`,
    withdrawal: (by: string, name: string): string => `${by} withdrew ${name}.`,
    roundsSet: (by: string, rounds: number): string => `${by} changed the number of rounds to ${rounds}.`,
    finishedEarly: (by: string): string => `${by} finished the tournament early.`,
    roundEnded: (by: string): string => `${by} ended the unfinished games.`,
  },

  rules: {
    title: "Rules",
    order: (tieBreaks: Names): string =>
      `A win is 1 point and a draw ½. Ties are broken by ${tieBreaks.join(", then ")}.`,
    lasts: (time: string): string => `Games are paired for ${time}. One that is running then still counts.`,
    lastRoundByRank: "In the last round, first plays second, and so on down, even if they have met.",
    double: "Everyone meets twice.",
    breaks: (time: string): string => `The next round starts by itself after a break of ${time}.`,
    bye: "An odd player has a bye, worth 1 point.",
    bot: (level: string): string => `An odd player plays a bot (${level}).`,
    voidedByes: "Someone joined late, so byes and games against the bot do not count.",
    overTheBoard: "Games are played on real boards. One player enters the result, and the other confirms it.",
    noShow: (time: string): string =>
      `Whoever is not at their table within ${time} forfeits. No clock runs until both have come.`,
    forfeitSpread: (spread: number): string =>
      `A bye or forfeit has a spread of ${spread}, and a resignation at least that.`,
    spreadCap: (cap: number): string => `One game gives a spread of at most ${cap}.`,
  },

  form: {
    title: "New tournament",
    name: "Name",
    usualTitle: "Tournament",
    format: "Format",
    formatNotes: {
      swiss: "A few rounds, each against someone with a similar score.",
      roundRobin: "Everyone plays everyone.",
      nonStop: "For a set time, whoever finishes is paired again.",
    },
    rounds: "Rounds",
    usualRounds: "Enough for one winner",
    double: "Everyone meets twice",
    allAtOnce: "Start all games at once",
    allAtOnceNote: "A league, played over days.",
    minutes: "Length",
    entrants: {
      here: (count: number): string => `Here (${count})`,
      all: (count: number): string => `All (${count})`,
      nobody: (_count: number): string => "Nobody yet",
    },
    entrantsNote: "Members and organisers can also enter themselves.",
    overTheBoard: "Over the board",
    nextRound: "The next round starts",
    byHand: "When I say",
    afterBreak: (time: string): string => `After a break of ${time}`,
    odd: "For an odd player",
    waits: "Waiting",
    noShow: "Wait for a no-show",
    lastRoundByRank: "Last round by rank",
    spreadCap: "Most spread from one game",
    noCap: "No cap",
    forfeitSpread: "Spread of a bye or forfeit",
    submit: "Create the tournament",
  },

  refusals,
};

export type Messages = typeof en;
