import { rank } from "../../games/crossword/ending.ts";
import type { Square } from "../../games/crossword/layout.ts";
import { type Placement, rackTiles } from "../../games/crossword/play.ts";
import { BLANK, FEWEST_IN_BAG_TO_EXCHANGE, isLetter, RACK_SIZE, without } from "../../games/crossword/tiles.ts";
import type { Seat } from "../../games/game.ts";
import { itemAt } from "../../lib/list.ts";
import { LONGEST_NAME } from "../../lib/text.ts";
import type { HelpLine, Messages } from "../messages/en.ts";
import type { Client, Terminal } from "../terminal/client.ts";
import { keywordIn } from "../terminal/keywords.ts";
import { harmless } from "../terminal/screen.ts";
import { describeRefusal, describeResult } from "../wording.ts";
import { type CrosswordMessage, type Frame, FrameReader, LANGUAGE, writeFrame } from "./codec.ts";
import { drawCrossword } from "./drawing.ts";
import { parsePlay } from "./typed-move.ts";
import { emptyView, type SeenPlayer, tilesInBag } from "./view.ts";

export class CrosswordClient implements Client<CrosswordMessage> {
  readonly reader = new FrameReader();
  readonly help: readonly HelpLine[];
  readonly #terminal: Terminal;
  readonly #messages: Messages;
  readonly #words: Messages["crossword"];
  readonly #view = emptyView();
  #asked: "move" | "vote" | undefined;
  #wordsInQuestion = "";
  #hasBegun = false;
  #isOver = false;
  /** They stay on the rack until the play stands. */
  #offered: readonly Placement[] = [];
  /** The tiles that have come since the last score, which closes a play. */
  #arriving: Square[] = [];

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#messages = terminal.messages;
    this.#words = terminal.messages.crossword;
    this.help = this.#words.help;
  }

  get hasJoined(): boolean {
    return this.#view.seat !== undefined;
  }

  get question(): string | undefined {
    return (
      this.#asked &&
      { move: this.#messages.terminal.yourMove, vote: this.#words.accept(this.#wordsInQuestion) }[this.#asked]
    );
  }

  receive(message: CrosswordMessage): void {
    const { screen } = this.#terminal;
    switch (message.type) {
      case "underWay":
        throw new Error(this.#words.underWay);
      case "noSeat":
        throw new Error(this.#words.noSeat);
      case "number":
        this.#sit(message.seat);
        break;
      case "name":
        this.#onPlayerNamed(message.seat, message.name);
        screen.tell(this.#messages.terminal.isPlayer(this.#player(message.seat).name, message.seat + 1));
        break;
      case "chat":
        screen.relay(this.#player(message.seat).name, message.text);
        break;
      case "resign":
        this.#onPlayerLeft(message.seat);
        break;
      case "gameOver":
        this.#finish();
        break;
      default:
        this.#follow(message);
    }
  }

  enter(line: string): string | undefined {
    const seat = this.#view.seat;
    const vote = keywordIn(line, ["yes", "no"], this.#messages);
    if (this.#asked === "vote") return vote ? this.#vote(vote === "yes") : this.#words.voteFirst;
    if (vote) return this.#words.nothingToVoteOn;
    if (this.#asked !== "move" || seat === undefined) return this.#messages.terminal.notYourTurn;

    const [word = "", ...rest] = line.toUpperCase().split(" ");
    const keyword = keywordIn(word, ["pass", "exchange"], this.#messages);
    if (keyword === "pass") return this.#answer({ type: "exchange", tiles: "" });
    if (keyword === "exchange") return this.#exchange(rest.join(""));
    const play = parsePlay(line, this.#view.board, this.#view.rack);
    if (!play) return this.#words.typePlay;
    if (!play.ok) return describeRefusal(play.refusal, this.#messages);
    this.#offered = play.value.placements;
    this.#terminal.screen.tell(this.#words.youLay(play.value.words.map((laid) => laid.word).join(", ")));
    return this.#answer({ type: "play", seat, placements: this.#offered });
  }

  say(text: string): void {
    if (this.#view.seat !== undefined) this.#send({ type: "chat", seat: this.#view.seat, text });
  }

  leave(): void {
    if (this.#view.seat !== undefined && !this.#isOver) this.#send({ type: "resign", seat: this.#view.seat });
  }

  draw(): string[] {
    return drawCrossword(this.#view, this.#terminal.screen.paint, this.#words);
  }

  #follow(message: CrosswordMessage): void {
    const { screen } = this.#terminal;
    const view = this.#view;
    switch (message.type) {
      case "rackTile":
        this.#take(message.tile);
        break;
      case "firstWord":
        screen.tell(this.#messages.refusals.missesCentre({}));
        break;
      case "yourMove":
        this.#dropMootVote();
        this.#asked = "move";
        this.#terminal.redraw();
        break;
      case "question":
        this.#asked = "vote";
        this.#wordsInQuestion = harmless(message.words.join(", "));
        screen.tell(this.#words.lays(this.#player(message.seat).name, this.#wordsInQuestion), "bold");
        break;
      case "stands":
        view.rack = without(view.rack, rackTiles(this.#offered));
        screen.tell(this.#words.stands, "green");
        break;
      case "falls":
        this.#offered = [];
        screen.tell(this.#words.falls, "red");
        break;
      case "boardTile":
        this.#lay(message.letter, message.square);
        break;
      case "score":
        this.#score(message.seat, message.score);
        break;
      case "countTiles":
        if (view.rack === "") this.#send({ type: "noTiles" });
    }
  }

  #sit(seat: Seat): void {
    if (this.hasJoined) return;
    this.#view.seat = seat;
    this.#onPlayerNamed(seat, this.#terminal.name);
    this.#send({ type: "name", seat, name: this.#terminal.name });
    this.#terminal.screen.tell(`${this.#messages.notices.youAre(seat + 1)} ${this.#words.awaitStart}`);
  }

  #onPlayerNamed(seat: Seat, name: string): void {
    const shown = [...harmless(name)].slice(0, LONGEST_NAME).join("");
    this.#view.players.set(seat, { score: 0, hasResigned: false, ...this.#view.players.get(seat), name: shown });
  }

  #player(seat: Seat): SeenPlayer {
    return this.#view.players.get(seat) ?? { name: this.#messages.player(seat + 1), score: 0, hasResigned: false };
  }

  #onPlayerLeft(seat: Seat): void {
    const player = this.#player(seat);
    this.#terminal.screen.tell(this.#words[this.#hasBegun ? "leavesGame" : "leavesTable"](player.name));
    player.hasResigned = true;
    if (!this.#hasBegun) this.#view.players.delete(seat);
    if (seat === this.#view.seat) this.#asked = undefined;
  }

  #take(tile: string): void {
    const view = this.#view;
    if (view.rack.length < RACK_SIZE && (tile === BLANK || isLetter(LANGUAGE, tile))) view.rack += tile;
    this.#hasBegun = true;
    if (view.rack.length === RACK_SIZE) this.#terminal.redraw();
  }

  #lay(letter: string, square: Square): void {
    this.#dropMootVote();
    const blank = this.#offered.some((placement) => placement.square === square && placement.blank);
    this.#view.board[square] = { letter: isLetter(LANGUAGE, letter) ? letter : BLANK, blank };
    if (!this.#arriving.includes(square)) this.#arriving.push(square);
  }

  #score(seat: Seat, score: number): void {
    const player = this.#player(seat);
    // A server need not have named everyone who scores.
    this.#view.players.set(seat, player);
    if (this.#arriving.length > 0) {
      this.#terminal.screen.tell(this.#words.scores(player.name, score - player.score, score));
      this.#view.newest = this.#arriving.splice(0);
      this.#offered = [];
    }
    player.score = score;
    this.#terminal.redraw();
  }

  #finish(): void {
    const players = [...this.#view.players.values()];
    const tallies = players.map(({ score }) => ({ rack: "", lost: 0, gained: 0, score }));
    const resigned = players.flatMap(({ hasResigned }, index) => (hasResigned ? [index] : []));
    const result = describeResult(rank(tallies, resigned), (index) => itemAt(players, index).name, this.#messages);
    const scores = players.map(({ name, score }) => `${name} ${score}`).join(", ");
    this.#terminal.conclude(`${result} ${this.#words.finalScores(scores)}`);
    this.#isOver = true;
  }

  #exchange(tiles: string): string | undefined {
    const view = this.#view;
    const left = tilesInBag(view);
    const missing = without(tiles, view.rack);
    if (tiles === "") return this.#words.nameTiles;
    if (missing !== "") return this.#messages.refusals.notOnRack({ tiles: missing });
    if (left < FEWEST_IN_BAG_TO_EXCHANGE) {
      return this.#messages.refusals.bagTooSmall({ needed: FEWEST_IN_BAG_TO_EXCHANGE, left });
    }
    view.rack = without(view.rack, tiles);
    return this.#answer({ type: "exchange", tiles });
  }

  #vote(accepts: boolean): undefined {
    if (this.#view.seat !== undefined) this.#answer({ type: "vote", seat: this.#view.seat, accepts });
  }

  /** The game has gone on without this vote, but the server holds back its next question until it has an answer. */
  #dropMootVote(): void {
    if (this.#asked === "vote") this.#vote(true);
  }

  #answer(frame: Frame): undefined {
    this.#asked = undefined;
    this.#send(frame);
  }

  #send(frame: Frame): void {
    this.#terminal.send(writeFrame(frame));
  }
}
