import { expect, it } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import { BOTTOM_FLEET, mastsOf, shotAt, TOP_FLEET } from "../../src/classic/battleship/samples.testing.ts";
import { parseFleet, writeFleet } from "../../src/games/battleship/fleet-string.ts";
import { BENT_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import { cellsOf } from "../../src/games/battleship/ship.ts";
import type { BattleshipState } from "../../src/games/battleship/state.ts";
import { MINUTE, SECOND } from "../../src/lib/duration.ts";
import type { Connection } from "../support/client.ts";
import { classicTable } from "./tables.ts";
import { Wire } from "./wire.ts";

const notice = (text: string) => `MSGserver: ${text}\r\n`;
const stateAt = (player: Connection) => player.table.match?.state as BattleshipState;

function table(plan: Partial<NewTable> = {}) {
  return classicTable({ game: "battleship", settings: { openFleets: true }, autoStart: true, ...plan });
}

async function place(ola: Connection) {
  const fleet = parseFleet(BOTTOM_FLEET, "classic");
  await ola.until(() => ola.isMyTurn);
  expect(await ola.move({ type: "place", ships: fleet.ok && fleet.value })).toBeUndefined();
}

async function shoot(ola: Connection, cell: number) {
  await ola.until(() => ola.isMyTurn);
  expect(await ola.move({ type: "shoot", cell })).toBeUndefined();
}

/** Both fleets are in, and Ola is to shoot. */
async function game(plan: Partial<NewTable> = {}) {
  const opened = await table(plan);
  const wire = await Wire.to(opened.port);
  wire.send(TOP_FLEET);
  await place(opened.ola);
  await wire.expect(BOTTOM_FLEET);
  return { ...opened, wire };
}

it("plays the sample conversation to the twentieth hit, and never shows the browser a fleet before", async () => {
  const { ola, port } = await table();
  const wire = await Wire.to(port);
  wire.send("MSGhej\r\n", TOP_FLEET.replace("22220", "22221"));
  await place(ola);
  await wire.expect(BOTTOM_FLEET);
  await shoot(ola, 0);
  await shoot(ola, 4);
  await wire.expect("STRA1", "STRE1");
  wire.send("STRA:");
  wire.send("STRB:STRE:");
  await shoot(ola, 1);
  await shoot(ola, 99);
  await wire.expect("STRB1", "STRJ:");
  expect([ola.chat, stateAt(ola).sides[1].ships]).toEqual([["hej"], undefined]);

  wire.send(...mastsOf(BOTTOM_FLEET).map(shotAt));
  expect(await wire.rest()).toBe("");
  await ola.until(() => ola.table.status === "finished");
  expect(stateAt(ola).ending).toEqual({ winner: 1, reason: "fleetSunk" });
});

it("closes after the browser's twentieth hit", async () => {
  const { ola, wire } = await game();
  for (const cell of mastsOf(TOP_FLEET)) await shoot(ola, cell);
  expect(await wire.rest()).toBe(mastsOf(TOP_FLEET).map(shotAt).join(""));
});

it("keeps its fleet back until the client's is in", async () => {
  const { ola, port } = await table();
  const wire = await Wire.to(port);
  wire.send("MSGhej\r\n");
  await place(ola);
  await ola.do({ type: "say", text: "już\nSTRA1" });
  await wire.expect("MSGju\xBF STRA1\r\n");
  wire.send(TOP_FLEET);
  await wire.expect(BOTTOM_FLEET);
});

it("holds a fleet until the host starts", async () => {
  const { ola, port } = await table({ autoStart: false });
  const wire = await Wire.to(port);
  wire.send(TOP_FLEET);
  await wire.expect(notice("Your fleet is ready. The game has yet to be started."));
  await ola.do({ type: "start" });
  await place(ola);
  await wire.expect(BOTTOM_FLEET);
});

it("loses the turn for water shot twice", async () => {
  const { ola, wire } = await game();
  for (const cell of [98, 99]) {
    await shoot(ola, cell);
    await wire.expect(shotAt(cell));
    wire.send("STRA1");
  }
  await shoot(ola, 97);
});

it.each([
  ["STRA1", "It is not your turn."],
  ["STRK1", "That shot is off the grid."],
  [TOP_FLEET, "That shot is off the grid."],
  [`MSG${"a".repeat(100_000)}`, "A chat line may have up to 500 bytes."],
])("explains, closes and forfeits (%#)", async (sent, words) => {
  const { ola, wire } = await game();
  wire.send(sent);
  expect(await wire.rest()).toBe(notice(words));
  await ola.until(() => ola.table.status === "finished");
  expect(stateAt(ola).ending?.winner).toBe(0);
});

it.each([
  ["0".repeat(100), "The ships must be 4, 3, 3, 2, 2, 2, 1, 1, 1, 1 masts long, not missing."],
  [`${TOP_FLEET.slice(0, 49)}0${"0".repeat(8)}2${TOP_FLEET.slice(59)}`, "The ship at H5 touches the one at I6."],
  ["STRA1", "The game has not begun."],
  ["GET / HTTP/1.1\r\n", "That shot is off the grid."],
])("turns away a bad opening, and the seat stays free (%#)", async (sent, words) => {
  const { ola, port } = await table();
  const wire = await Wire.to(port);
  wire.send(sent);
  expect(await wire.rest()).toBe(notice(words));
  expect(ola.table.members.size).toBe(1);
});

const BENT = writeFleet(BENT_FLEET);

it("takes bent ships from a client and from a browser, and sinks them", async () => {
  const { ola, port } = await table();
  const wire = await Wire.to(port);
  wire.send(BENT);
  await ola.until(() => ola.isMyTurn);
  expect(
    await ola.move({ type: "place", ships: BENT_FLEET.map((ship) => ({ masts: cellsOf(ship) })) }),
  ).toBeUndefined();
  await wire.expect(BENT);
  for (const cell of mastsOf(BENT)) await shoot(ola, cell);
  await ola.until(() => ola.table.status === "finished");
  expect(stateAt(ola).sides[1].sunk).toEqual(BENT_FLEET);
});

it("turns a bent ship away where the host chose straight ones", async () => {
  const { port } = await table({ settings: { fleet: "classic", openFleets: true } });
  const wire = await Wire.to(port);
  wire.send(BENT);
  expect(await wire.rest()).toBe(notice("The ship at A1 is not straight."));
});

it("is sent only straight ships by a bot", async () => {
  const { port } = await table({ sit: false, bots: ["expert"] });
  const wire = await Wire.to(port);
  wire.send(BENT);
  expect(parseFleet(await wire.upTo("STR"), "classic").ok).toBe(true);
});

it("speaks the table's language, in its code page", async () => {
  const { ola, wire } = await game({ language: "pl" });
  await ola.do({ type: "resign" });
  expect(await wire.rest()).toBe(notice("Ola poddaje si\xEA.") + notice("Wygrywa Gracz klasyczny."));
});

it("seats the first to speak, and turns away the rest", async () => {
  const { port } = await table();
  const [silent, speaker] = [await Wire.to(port), await Wire.to(port)];
  speaker.send("MSGhej\r\n");
  expect(await silent.rest()).toContain(notice("The game has already begun."));
  expect(await (await Wire.to(port)).rest()).toBe(notice("The game has already begun."));
});

it("drops a connection that says nothing for five minutes", async () => {
  const { site, ola, port } = await table();
  const silent = await Wire.to(port);
  await ola.until(() => ola.presence?.onlookers === 1);
  site.clock.advance(5 * MINUTE);
  expect(await silent.rest()).toBe(notice("You did not join within 300 seconds."));
});

it("resigns for a client that hangs up", async () => {
  const { ola, wire } = await game();
  wire.socket.end();
  await ola.until(() => ola.table.match?.players[1].withdrew === "resigned");
});

it("says why a game ends early", async () => {
  const { site, wire } = await game({ clock: { kind: "perMove", seconds: 30 } });
  site.clock.advance(30 * SECOND);
  expect(await wire.rest()).toBe(notice("Ola runs out of time.") + notice("Classic player wins."));
});
