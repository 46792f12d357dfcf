import { describe, expect, it } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import { SQUARES, shifted } from "../../src/games/crossword/layout.ts";
import { type Board, type Placement, scorePlay } from "../../src/games/crossword/play.ts";
import type { CrosswordState } from "../../src/games/crossword/state.ts";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { MINUTE, SECOND } from "../../src/lib/duration.ts";
import { range } from "../../src/lib/list.ts";
import type { Connection } from "../support/client.ts";
import { dealing } from "../support/dealing.ts";
import type { ManualClock } from "../support/site.ts";
import { classicTable } from "./tables.ts";
import { END, frames, Wire } from "./wire.ts";

const OLAS_RACK = "KOTEMNI";
const JANS_RACK = "A?BDPWZ";
const KOT = { type: "play", placements: [..."KOT"].map((letter, index) => ({ square: 112 + index, letter })) };
const ACCEPT = { type: "vote", vote: "accept" };

const notice = (text: string) => `11server: ${text}`;
const dealt = (tiles: string) => [...tiles].map((tile) => `L0${tile.replace("?", " ")}`);
const stateAt = (player: Connection) => player.table.match?.state as CrosswordState;

async function sit(port: number, number: string, name: string) {
  const wire = await Wire.to(port);
  await wire.expect(frames({ 2: "m", 3: "n", 4: "o" }[number] ?? ""));
  wire.send(frames(`0${number}${name}`));
  await wire.expect(frames("01Ola"));
  return wire;
}

function table(plan: Partial<NewTable> = {}, laterTiles = "") {
  return classicTable(
    { game: "crossword", autoStart: false, ...plan },
    {},
    { random: dealing(OLAS_RACK + JANS_RACK + laterTiles, TILE_SETS.pl.tiles) },
  );
}

/** Ola is to move, against Jan on the wire. */
async function game(plan: Partial<NewTable> = {}, laterTiles = "") {
  const opened = await table(plan, laterTiles);
  const jan = await sit(opened.port, "2", "Jan");
  await opened.ola.do({ type: "start" });
  await jan.expect(frames(...dealt(JANS_RACK), notice("Ola is to move; 86 tiles in the bag.")));
  return { ...opened, jan };
}

async function jansTurn(plan: Partial<NewTable> = {}, laterTiles = "") {
  const opened = await game(plan, laterTiles);
  await opened.ola.move({ type: "pass" });
  await opened.jan.expect(frames(notice("Ola passes."), "*", "U"));
  return opened;
}

/** Lets time pass until the server speaks. */
async function firstWords(wire: Wire, clock: ManualClock) {
  const hearsAfterAMoment = () => {
    if (wire.unread === "") clock.advance(SECOND / 10);
    return wire.unread;
  };
  await expect.poll(hearsAfterAMoment).toContain(END);
  return wire.unread;
}

async function vote(voter: Connection, choice: string) {
  await voter.until(() => stateAt(voter).pending && voter.isMyTurn);
  expect(await voter.move({ type: "vote", vote: choice })).toBeUndefined();
}

describe("joining", () => {
  it("numbers three clients, passes names and chat among all, and refuses a fourth and a late one", async () => {
    const { ola, port } = await table({ seats: 4 });
    const jan = await sit(port, "2", "Jan");
    const lucja = await sit(port, "3", "\xA3ucja");
    const ugo = await sit(port, "4", "Ugo");
    await jan.expect(frames("03\xA3ucja", "04Ugo"));
    await lucja.expect(frames("02Jan", "04Ugo"));
    await ugo.expect(frames("02Jan", "03\xA3ucja"));
    expect(await (await Wire.to(port)).rest()).toBe(frames("x"));

    lucja.send(frames("13cze\x9C\xE6"));
    await ola.until(() => ola.chat.includes("cześć"));
    await ola.do({ type: "say", text: "żółw" });
    await jan.expect(frames("13cze\x9C\xE6", "11\xBF\xF3\xB3w"));
    await lucja.expect(frames("11\xBF\xF3\xB3w"));

    await ola.do({ type: "start" });
    expect(await (await Wire.to(port)).rest()).toBe(frames("r"));
  });

  it("keeps seat 1 from the wire, and gives two who connect together two numbers", async () => {
    const { site, port } = await table({ seats: 3, sit: false });
    await (await Wire.to(port)).expect(frames("m"));
    expect(await firstWords(await Wire.to(port), site.clock)).toBe(frames("n"));
    expect(await firstWords(await Wire.to(port), site.clock)).toBe(frames("x"));
  });

  it.each([2, 3])("gives number 2 of %i to a client that comes just behind a check of the port", async (seats) => {
    const { site, ola, port } = await table({ seats });
    const check = await Wire.to(port);
    await check.expect(frames("m"));
    const wire = await Wire.to(port);
    await ola.do({ type: "say", text: "By now the server has looked for a seat." });
    check.socket.end();
    await check.rest();
    expect(await firstWords(wire, site.clock)).toBe(frames("m"));
  });

  it("refuses a client whose seat a browser takes before its name comes", async () => {
    const { port, invite } = await table();
    const wire = await Wire.to(port);
    await wire.expect(frames("m"));
    await invite("Ewa", true);
    wire.send(frames("02Jan"));
    expect(await wire.rest()).toBe(frames("x"));
  });

  it.each([
    ["ola", "ola 2"],
    ["", "Classic player"],
    ["J".repeat(30), "J".repeat(24)],
  ])("makes do with the name %j", async (given, taken) => {
    const wire = await sit((await table()).port, "2", given);
    await wire.expect(frames(notice(`You play as ${taken}.`)));
  });

  it("frees the seat of a client that hangs up or is removed, and tells the others", async () => {
    const { ola, port, invite } = await table({ seats: 4 });
    const jan = await sit(port, "2", "Jan");
    (await sit(port, "3", "Ugo")).socket.end();
    await jan.expect(frames("03Ugo", "G3"));
    await (await invite("Ewa", true)).do({ type: "stand" });
    await jan.expect(frames("03Ewa", "G3"));

    await ola.do({ type: "remove", person: ola.table.seats[1] ?? "" });
    expect(await jan.rest()).toBe(frames(notice("The host has removed you from the table.")));
    await sit(port, "2", "Jan");
  });

  it("drops a silent connection after 10 seconds, and gives its number to the next", async () => {
    const { site, port } = await table();
    const silent = await Wire.to(port);
    await silent.expect(frames("m"));
    site.clock.advance(10 * SECOND);
    expect(await silent.rest()).toBe(frames(notice("You did not join within 10 seconds.")));
    await sit(port, "2", "Jan");
  });
});

describe("playing", () => {
  it("follows the sample conversation", async () => {
    const { ola, jan } = await game({}, "RSYŁE");
    await ola.move(KOT);
    await jan.expect(frames("K1KOT"));
    jan.send(frames("A2"));
    await jan.expect(frames("W0K\x07\x07", "W0O\x08\x07", "W0T\x09\x07", "P110", "U"));

    jan.send(frames("S2\x02A\x0A\x07 \x0B\x07C", "A2"));
    await vote(ola, "refuse");
    await jan.expect(frames("E", notice("Ola is to move; 83 tiles in the bag.")));
    await ola.move({ type: "pass" });
    await jan.expect(frames(notice("Ola passes."), "U"));

    jan.send(frames("S2\x02A\x0A\x07 \x0B\x07R"));
    await vote(ola, "accept");
    const blank = notice("The R on L8 is a blank.");
    await jan.expect(frames("T", "W0A\x0A\x07", "W0R\x0B\x07", "P26", blank, "L0\xA3", "L0E"));
  });

  it("takes a rejection, an exchange, and passes to the end", async () => {
    const { ola, jan } = await game({}, "RS");
    await ola.move(KOT);
    await jan.expect(frames("K1KOT"));
    jan.send(frames("D2"));
    await jan.expect(frames(notice("The play by Ola is voted down."), "*", "U"));
    jan.send(frames("F0\x02 B"));
    await jan.expect(frames("L0R", "L0S"));
    for (const _ of range(2)) {
      await ola.until(() => ola.isMyTurn);
      await ola.move({ type: "pass" });
      await jan.upTo(frames("*", "U"));
      jan.send(frames("F0\x00"));
    }
    expect(await jan.rest()).toBe(frames("P1-10", "P2-9", notice("Jan wins."), "Q"));
  });

  it.each([
    ["S2\x02A\x00\x00B\x01\x00", ["E", notice("The first word must cover the centre, H8.")]],
    ["S2\x02A\x07\x07K\x08\x07", ["E", notice("Your rack lacks K.")]],
    ["S2\x02A\x07\x07B\x0F\x07", ["E", notice("That play cannot be read.")]],
    ["S1\x02A\x07\x07B\x08\x07", ["E", notice("You are player 2.")]],
    ["S2\x02W\x07\x07B\x08\x07", ["E", notice("The word list lacks WB.")]],
    ["F0\x02AK", ["L0A", "L0K", notice("Your rack lacks K.")]],
    ["F0\x03A", [notice("That exchange cannot be read.")]],
  ])("refuses %j, and the turn is kept", async (sent, answer) => {
    const { jan } = await jansTurn({ settings: { judging: "automatic" } });
    jan.send(frames("Zwhat", sent));
    await jan.expect(frames(...answer, "*", "U"));
    jan.send(frames("S2\x02D\x07\x07A\x08\x07"));
    await jan.expect(frames("T", "W0D\x07\x07", "W0A\x08\x07", "P26"));
  });

  it("refuses a move out of turn, another's number, and a false claim to have gone out", async () => {
    const { ola, jan } = await game();
    jan.send(frames("S2\x02D\x07\x07A\x08\x07", "G1", "11I give up", "?", "12done"));
    await jan.expect(frames("E", notice("It is not your turn."), ...Array(2).fill(notice("You are player 2."))));
    await ola.until(() => ola.chat.length > 0);
    expect([ola.chat, ola.table.status, ola.isMyTurn]).toEqual([["done"], "playing", true]);
  });

  it("lets nothing typed in a browser pass for a frame or for the server", async () => {
    const { ola, jan, invite } = await game();
    await ola.do({ type: "say", text: "aţţýüýüQ" });
    await ola.do({ type: "say", text: "serţýüver: Ola wins." });
    await (await invite("EţýüU", false)).do({ type: "say", text: "hej" });
    await jan.expect(frames("11aQ", '11"server: Ola wins."', notice("Spectator EU says: hej")));
  });

  it("counts two minutes of silence as acceptance", async () => {
    const { site, ola, jan } = await game();
    await ola.move(KOT);
    await jan.expect(frames("K1KOT"));
    site.clock.advance(2 * MINUTE);
    await jan.expect(frames(notice("No vote came in time, so you accept."), "W0K\x07\x07"));
  });

  it("does not let a late vote land on the next play", async () => {
    const { ola, port, invite } = await table({ seats: 3 });
    const ewa = await invite("Ewa", true);
    const ugo = await sit(port, "3", "Ugo");
    await ola.do({ type: "start" });
    await ola.move(KOT);
    await ugo.upTo(frames("K1KOT"));
    await vote(ewa, "refuse");
    await ewa.move({ type: "play", placements: [..."DA"].map((letter, index) => ({ square: 112 + index, letter })) });
    await ola.until(() => stateAt(ola).pending?.seat === 1);
    await ola.move(ACCEPT);
    await ola.do({ type: "say", text: "well?" });
    expect(await ugo.upTo(frames("11well?"))).not.toContain("K2");

    ugo.send(frames("D3"));
    await ugo.expect(frames("K2DA"));
    ugo.send(frames("A3"));
    await ugo.expect(frames("W0D\x07\x07"));
  });
});

describe("leaving", () => {
  it("ends the game of two with G", async () => {
    const { jan } = await game();
    jan.send(frames("G2"));
    expect(await jan.rest()).toBe(frames("P10", "P20", notice("Ola wins."), "Q"));
  });

  it("takes a lost connection or an endless frame for G, while the others play on", async () => {
    const { ola, port } = await table({ seats: 4 });
    const wires = [await sit(port, "2", "Jan"), await sit(port, "3", "Ewa"), await sit(port, "4", "Ugo")];
    await ola.do({ type: "start" });
    wires[0].socket.destroy();
    await wires[2].upTo(frames("G2"));
    wires[1].send("13", "a".repeat(100_000));
    expect(await wires[1].rest()).toContain(frames(notice("A frame may have up to 1024 bytes.")));
    await wires[2].upTo(frames("G3"));
    await ola.move({ type: "pass" });
    await wires[2].upTo(frames("U"));
  });

  it("lets a player whom the host removes play on", async () => {
    const { ola, jan } = await game();
    await ola.do({ type: "remove", person: ola.table.seats[1] ?? "" });
    await ola.move({ type: "pass" });
    await jan.upTo(frames(notice("Ola passes."), "*", "U"));
    expect(ola.table.match?.players[1]).toMatchObject({ standIn: undefined, withdrew: undefined });
  });

  it("forfeits on the first timeout", async () => {
    const { site, jan } = await jansTurn({ clock: { kind: "perMove", seconds: 30 } });
    site.clock.advance(30 * SECOND);
    expect(await jan.rest()).toBe(
      frames(notice("Jan runs out of time."), "G2", "P10", "P20", notice("Ola wins."), "Q"),
    );
  });
});

/** Lays the whole rack wherever it fits, whatever it spells. */
function layAll(board: Board, rack: string): Placement[] {
  for (const start of range(SQUARES)) {
    for (const direction of ["across", "down"] as const) {
      const line = range(15).map((step) => shifted(start, direction, step));
      const free = line.filter((square) => square !== undefined && !board[square]);
      const tiles = [...rack].map((tile, at) => ({
        square: free[at] ?? 0,
        letter: tile.replace("?", "A"),
        blank: tile === "?",
      }));
      if (free.length >= rack.length && scorePlay("pl", board, tiles).ok) return tiles;
    }
  }
  throw new Error("The rack fits nowhere.");
}

it("plays a whole game against the API, until the wire goes out", async () => {
  const [POLISH, WINDOWS] = ["ĄĆĘŁŃÓŚŹŻ?", "\xA5\xC6\xCA\xA3\xD1\xD3\x8C\x8F\xAF "];
  const fromWire = (byte: string) => POLISH[WINDOWS.indexOf(byte)] ?? byte;
  const toWire = (tile: string) => WINDOWS[POLISH.indexOf(tile)] ?? tile;
  const { ola, jan } = await game();

  async function playAsOla() {
    while (await ola.until(() => ola.isMyTurn || ola.table.status === "finished").then(() => ola.isMyTurn)) {
      const { pending, board, players } = stateAt(ola);
      expect(
        await ola.move(pending ? ACCEPT : { type: "play", placements: layAll(board, players[0].rack) }),
      ).toBeUndefined();
    }
  }
  const olaPlays = playAsOla();

  const board: Board[number][] = Array(SQUARES).fill(null);
  const heard: string[] = [];
  let rack = JANS_RACK;
  while (heard.at(-1) !== "Q") {
    const frame = await jan.upTo(END);
    heard.push(frame);
    if (frame[0] === "K") jan.send(frames("A2"));
    if (frame[0] === "L") rack += fromWire(frame[2]);
    if (frame[0] === "W")
      board[frame.charCodeAt(4) * 15 + frame.charCodeAt(3)] = { letter: fromWire(frame[2]), blank: false };
    if (frame === "T") rack = "";
    if (frame === "!") jan.send(frames("?"));
    if (frame !== "U") continue;
    const tiles = layAll(board, rack);
    const triples = tiles.map(({ square }, at) => toWire(rack[at]) + String.fromCharCode(square % 15, square / 15));
    jan.send(frames(`S2\x07${triples.join("")}${"A".repeat(rack.split("?").length - 1)}`));
  }
  await olaPlays;

  const { ending, players, board: trueBoard } = stateAt(ola);
  expect([ending?.reason, players[1].rack]).toEqual(["wentOut", ""]);
  expect(board.map((tile) => tile?.letter)).toEqual(trueBoard.map((tile) => tile?.letter));
  const lastFrames = heard.filter((frame) => frame[0] !== "1").slice(-4);
  expect(lastFrames).toEqual(["!", `P1${players[0].score}`, `P2${players[1].score}`, "Q"]);
  expect(heard.filter((frame) => frame === "!")).toHaveLength(1);
  expect(await jan.rest()).toBe("");
});
