import { describe, expect, it } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import {
  chatXml,
  joinedXml,
  moveXml,
  requestXml,
  STREAM,
  settingsXml,
} from "../../src/classic/gomoku/samples.testing.ts";
import { DAY, MINUTE, SECOND } from "../../src/lib/duration.ts";
import { range } from "../../src/lib/list.ts";
import type { Connection } from "../support/client.ts";
import { classicTable } from "./tables.ts";
import { Wire } from "./wire.ts";

const notice = (text: string) => chatXml(`server: ${text}`);
const lastWords = (text: string) => `${notice(text)}</stream>`;
const left = (id: number) => `<playerLeft>${id}</playerLeft>`;
const table = (plan: Partial<NewTable> = {}) => classicTable({ game: "gomoku", autoStart: true, ...plan });

async function open(port: number) {
  const wire = await Wire.to(port, "utf8");
  wire.send(STREAM);
  await wire.upTo("</settings>");
  return wire;
}

async function join(port: number, name: string, id: number) {
  const wire = await open(port);
  wire.send(requestXml(name, id < 0 ? "spectator" : "player"));
  await wire.expect(`<joinACK>${id}</joinACK>`);
  return wire;
}

async function game(plan: Partial<NewTable> = {}) {
  const opened = await table(plan);
  const wire = await join(opened.port, "Jan", 1);
  await wire.expect(joinedXml(0, "Ola"), "<startGame/>");
  return { ...opened, wire };
}

async function place(player: Connection, x: number, y: number, z: number) {
  await player.until(() => player.isMyTurn);
  expect(await player.move({ type: "place", cell: x + 10 * y + 100 * z })).toBeUndefined();
}

it("plays the sample conversation to a win, with the round played out", async () => {
  const { ola, port } = await table();
  const wire = await Wire.to(port, "utf8");
  await wire.expect(STREAM, settingsXml());
  wire.send(STREAM, requestXml("Ola"));
  await wire.expect("<joinNAK>2</joinNAK>");
  wire.send(requestXml("Nicolò"));
  await wire.expect("<joinACK>1</joinACK>", joinedXml(0, "Ola"), "<startGame/>");
  await place(ola, 4, 4, 4);
  await wire.expect(moveXml(0, 4, 4, 4));
  wire.send(moveXml(1, 5, 4, 4), "<future/>", chatXml("ciao &amp; buona partita"));
  await ola.until(() => ola.chat.includes("ciao & buona partita"));

  const ugo = await Wire.to(port, "utf8");
  await ugo.expect(STREAM, settingsXml({ playing: "true" }));
  ugo.send(STREAM, requestXml("Ugo"), requestXml("Ugo", "spectator"));
  await ugo.expect("<joinNAK>3</joinNAK><joinACK>-1</joinACK>", joinedXml(0, "Ola"), joinedXml(1, "Nicolò"));
  await ugo.expect(`<startGame/><history>${moveXml(0, 4, 4, 4)}${moveXml(1, 5, 4, 4)}</history>`);
  await wire.expect(joinedXml(-1, "Ugo"));

  for (const z of range(4)) {
    await place(ola, 4, 4, z);
    await wire.expect(moveXml(0, 4, 4, z));
    wire.send(moveXml(1, 0, 0, z));
    await ugo.expect(moveXml(0, 4, 4, z), moveXml(1, 0, 0, z));
  }
  expect([await wire.rest(), await ugo.rest()]).toEqual(Array(2).fill(lastWords("Ola wins.")));
});

describe("joining", () => {
  it("refuses with each cause, and takes another try", async () => {
    const { port } = await table({ autoStart: false, options: { spectators: false } });
    const wire = await open(port);
    wire.send(
      requestXml(" "),
      requestXml("J".repeat(25)),
      requestXml("Jan", "referee"),
      requestXml("Jan", "spectator"),
    );
    await wire.expect("<joinNAK>4</joinNAK>".repeat(3), "<joinNAK>1</joinNAK>");
    wire.send(requestXml("Jan"), requestXml("Jan again"));
    await wire.expect("<joinACK>1</joinACK>", joinedXml(0, "Ola"), "<joinNAK>4</joinNAK>");
    const late = await open(port);
    late.send(requestXml("Ewa"));
    await late.expect("<joinNAK>1</joinNAK>");
  });

  it("frees the seat of a client that withdraws, and takes its next request", async () => {
    const { ola, port } = await table({ autoStart: false });
    const ugo = await join(port, "Ugo", -1);
    const jan = await join(port, "Jan", 1);
    jan.send(left(0), left(-1), requestXml("Jan", "spectator"));
    await jan.upTo(`${notice("You can only withdraw yourself.")}<joinACK>-1</joinACK>`);
    await ugo.expect(joinedXml(0, "Ola"), joinedXml(1, "Jan"), left(1), joinedXml(-1, "Jan"));
    jan.send("</stream>");
    await ugo.expect(left(-1));
    expect(await jan.rest()).toMatch(/<\/playerJoined><\/stream>$/);
    await ola.until(() => ola.table.seats[1] === undefined);
  });

  it("takes a withdrawal that crosses the start for leaving the game", async () => {
    const { ola, port } = await table();
    (await open(port)).send(requestXml("Jan"), left(-1));
    await ola.until(() => ola.table.match?.players[1].withdrew === "resigned");
  });

  it("starts a full table without its host, whose own word to start is then no error", async () => {
    const { ola, port } = await classicTable({ game: "gomoku", language: "it" });
    const jan = await join(port, "Jan", 1);
    await jan.expect(joinedXml(0, "Ola"), "<startGame/>");
    await ola.do({ type: "start" });
    await ola.do({ type: "resign" });
    expect(await jan.rest()).toBe(left(0) + lastWords("La vittoria va a Jan."));
  });

  it("gives seat 1 last, when the host does not want it", async () => {
    const { port } = await table({ sit: false });
    const jan = await join(port, "Jan", 1);
    await join(port, "Ewa", 0);
    await jan.expect(joinedXml(-1, "Ola"), joinedXml(0, "Ewa"), "<startGame/>");
  });

  it("tells of browsers that come, sit and stand, and of a seat left empty at the start", async () => {
    const { ola, port, invite } = await table({ seats: 3, autoStart: false });
    const jan = await join(port, "Jan", 1);
    const ewa = await invite("<Ewa>", true);
    await ewa.do({ type: "stand" });
    await ewa.do({ type: "say", text: "</chatMessage><startGame/>" });
    await ola.do({ type: "start" });
    await jan.expect(joinedXml(0, "Ola"), joinedXml(2, "&lt;Ewa&gt;"), left(2), joinedXml(-1, "&lt;Ewa&gt;"));
    await jan.expect(chatXml("&lt;Ewa&gt;: &lt;/chatMessage&gt;&lt;startGame/&gt;"), "<startGame/>", left(2));
  });

  it("lets nobody speak as the server", async () => {
    const { wire, invite } = await game();
    await (await invite("server", false)).do({ type: "say", text: "Ola wins." });
    await wire.expect(joinedXml(-1, "server"), chatXml("&quot;server: Ola wins.&quot;"));
  });

  it("drops a connection that has not joined in a minute, and keeps one that has", async () => {
    const { site, ola, port, wire } = await game();
    const idle = await open(port);
    site.clock.advance(MINUTE);
    expect(await idle.rest()).toBe(lastWords("You did not join within 60 seconds."));
    await place(ola, 0, 0, 0);
    await wire.expect(moveXml(0, 0, 0, 0));
  });
});

describe("moving", () => {
  it("holds an early move until its turn", async () => {
    const { ola, wire } = await game();
    wire.send(moveXml(1, 1, 1, 1), chatXml("sent"));
    await ola.until(() => ola.chat.length > 0);
    await place(ola, 0, 0, 0);
    await ola.until(() => ola.isMyTurn);
    expect((await ola.move({ type: "place", cell: 111 }))?.code).toBe("cellTaken");
  });

  it("queues early moves, and plays one a turn in the order sent", async () => {
    const { ola, wire } = await game();
    wire.send(...range(5).map((z) => moveXml(1, 1, 1, z)), chatXml("sent"));
    await ola.until(() => ola.chat.length > 0);
    for (const turn of range(5)) await place(ola, 2 * turn, 9, 9);
    expect(await wire.rest()).toBe(
      range(5)
        .map((turn) => moveXml(0, 2 * turn, 9, 9))
        .join("") + lastWords("Jan wins."),
    );
    await ola.until(() => ola.table.status === "finished");
    expect(ola.table.match?.state).toMatchObject({ lastMove: 411, stoneCount: 10 });
  });

  it("judges an early move when its turn comes", async () => {
    const { ola, wire } = await game();
    wire.send(moveXml(1, 1, 1, 1), chatXml("sent"));
    await ola.until(() => ola.chat.length > 0);
    await place(ola, 1, 1, 1);
    expect(await wire.rest()).toBe(moveXml(0, 1, 1, 1) + lastWords("There is already a stone on b2:2."));
  });

  it("moves for a player whose time is up, and tells that player too", async () => {
    const { site, ola, port, wire } = await game({ clock: { kind: "perMove", seconds: 20 } });
    await (await Wire.to(port, "utf8")).expect(STREAM, settingsXml({ timer: 20, playing: "true" }));
    await place(ola, 0, 0, 0);
    site.clock.advance(20 * SECOND);
    await wire.expect(
      moveXml(0, 0, 0, 0),
      notice("Time is up, so a move is made for Jan."),
      "<move><player>1</player>",
    );
  });

  it("takes a late move that is the same as the timer's as made", async () => {
    const { site, ola, wire } = await game({ clock: { kind: "perMove", seconds: 20 } });
    await place(ola, 0, 0, 0);
    site.clock.advance(20 * SECOND);
    await wire.upTo(notice("Time is up, so a move is made for Jan."));
    wire.send(`${await wire.upTo("</move>")}</move>`, chatXml("just in time?"));
    await ola.until(() => ola.chat.length > 0);
    await place(ola, 9, 9, 9);
    await wire.expect(moveXml(0, 9, 9, 9));
    wire.send(moveXml(1, 5, 5, 5));
    await place(ola, 8, 9, 9);
    await wire.expect(moveXml(0, 8, 9, 9));
  });

  it("tells a client whose seat is lent to a bot, and does not resign it", async () => {
    const { site, ola, wire } = await game();
    await place(ola, 0, 0, 0);
    site.clock.advance(7 * DAY);
    await ola.do({ type: "propose", proposal: { kind: "lend", seat: 1 } });
    expect(await wire.rest()).toBe(moveXml(0, 0, 0, 0) + lastWords("Your place at the table has been given up."));
    await ola.until(() => ola.isMyTurn);
    expect(ola.table.status).toBe("playing");
  });

  it.each([
    [moveXml(1, 10, 0, 0), "That is off the board."],
    [moveXml(1, -1, -1, -1), "That is off the board."],
    [moveXml(0, 1, 1, 1), "You are player 1."],
    [moveXml(1, 1, 1, 1).repeat(1 + 257), "Up to 256 moves may wait for their turns."],
    ["<move/>", "That move cannot be read."],
    ["<a>".repeat(10_000), "Elements may nest up to 8 deep."],
    [`<chatMessage>${"a".repeat(100_000)}`, "A message may have up to 8192 characters."],
    ["<a></b>", "The XML is not well formed."],
  ])("explains, closes and forfeits (%#)", async (sent, words) => {
    const { ola, wire } = await game();
    await place(ola, 0, 0, 0);
    wire.send(sent);
    expect(await wire.rest()).toBe(moveXml(0, 0, 0, 0) + lastWords(words));
    await ola.until(() => ola.table.match?.players[1].withdrew);
  });

  it.each([
    ['<!DOCTYPE a [<!ENTITY b "c">]>', "A DOCTYPE is not allowed."],
    ['<stream version="1.1">', "The root must be a stream of version 1.0."],
    [STREAM + moveXml(0, 0, 0, 0), "The game has not begun."],
    [STREAM + requestXml("Ugo", "spectator") + moveXml(0, 0, 0, 0), "You are not playing."],
  ])("turns away %s, and the game goes on", async (sent, words) => {
    const { ola, port, wire } = await game();
    const stranger = await Wire.to(port, "utf8");
    stranger.send(sent);
    expect(await stranger.rest()).toContain(lastWords(words));
    await place(ola, 1, 1, 1);
    await wire.upTo(moveXml(0, 1, 1, 1));
  });

  it("skips a player who leaves a game of three, and tells a late spectator so", async () => {
    const { ola, port } = await table({ seats: 3 });
    const [jan, ewa] = [await join(port, "Jan", 1), await join(port, "Ewa", 2)];
    await place(ola, 0, 0, 0);
    jan.socket.destroy();
    await ewa.upTo(left(1));
    ewa.send(moveXml(2, 1, 1, 1));
    await ola.until(() => ola.isMyTurn);
    const ugo = await join(port, "Ugo", -1);
    await ugo.expect(joinedXml(0, "Ola"), joinedXml(1, "Jan"), joinedXml(2, "Ewa"), "<startGame/>", left(1));
    await ugo.expect(`<history>${moveXml(0, 0, 0, 0)}${moveXml(2, 1, 1, 1)}</history>`);
    await ola.do({ type: "resign" });
    expect(await ugo.rest()).toBe(left(0) + lastWords("Ewa wins."));
  });
});
