import { expect, it } from "vitest";
import {
  chatXml,
  joinedXml,
  moveXml,
  requestXml,
  STREAM,
  settingsXml,
} from "../../src/classic/gomoku/samples.testing.ts";
import { range } from "../../src/lib/list.ts";
import { dialled } from "./terminal.ts";

async function asked(lines: string[], settings = {}, spectate = false) {
  const client = await dialled("gomoku", lines, spectate);
  await client.server.expect(STREAM);
  client.server.send(STREAM, settingsXml(settings));
  await client.server.expect(requestXml("Jan", spectate ? "spectator" : "player"));
  return client;
}
const STARTED = `<joinACK>1</joinACK>${joinedXml(0, "Anna")}<startGame/>`;

it("checks its moves, and works out the result for itself", async () => {
  const typed = [
    "say a < b",
    "help",
    "e5",
    "k1:1",
    "e5:1",
    "layer 11",
    "layer 10",
    ...range(5).map((z) => `a1 ${z + 1}`),
  ];
  const { server, failure, shown } = await asked(typed);
  server.send(STARTED, chatXml("Anna: ci\u009Bao"));
  await server.expect(chatXml("a &lt; b"));
  for (const z of range(5)) {
    server.send(moveXml(0, 4, 4, z));
    await server.expect(moveXml(1, 0, 0, z));
  }
  expect([await server.rest(), await failure]).toEqual(["</stream>", undefined]);
  const told = ["such as d4:3", "off the board", "already a stone on e5:1", "from 1 to 10", "Layer 10", "played out"];
  for (const words of [...told, "say TEXT", "A draw between Anna and Jan."]) expect(shown()).toContain(words);
  expect(shown()).not.toContain("\u009B");
});

it("queues a move that comes before its turn", async () => {
  const { server, shown } = await asked(["b1:1", "d1:1"], { players: 3 });
  server.send(STARTED, moveXml(2, 2, 0, 0), moveXml(0, 0, 0, 0));
  await server.expect(moveXml(1, 1, 0, 0));
  server.send("<playerLeft>0</playerLeft>");
  await server.expect(moveXml(1, 3, 0, 0));
  expect(shown()).toMatch(/plays a1:1[\s\S]*plays b1:1[\s\S]*plays c1:1[\s\S]*Anna leaves/);
});

it("keeps in step when the timer's move crosses its own", async () => {
  const { server, shown } = await asked(["b1:1", "f1:1"], { timer: 5 });
  server.send(STARTED, moveXml(0, 0, 0, 0));
  await server.expect(moveXml(1, 1, 0, 0));
  server.send(moveXml(1, 2, 0, 0), moveXml(0, 3, 0, 0), moveXml(0, 4, 0, 0));
  await server.expect(moveXml(1, 5, 0, 0));
  expect(shown()).toContain(" 1 x o o x X . . . . .");
});

it("keeps in step when the timer's move is the same as its own", async () => {
  const { server, shown } = await asked(["b1:1", "f1:1"], { timer: 5 });
  server.send(STARTED, moveXml(0, 0, 0, 0));
  await server.expect(moveXml(1, 1, 0, 0));
  server.send(moveXml(1, 1, 0, 0), moveXml(0, 3, 0, 0));
  await server.expect(moveXml(1, 5, 0, 0));
  expect(shown()).toContain(" 1 x o . X . . . . . .");
});

it("takes the server's word for a result that it has not worked out", async () => {
  const { server, failure, shown } = await asked([]);
  server.send(STARTED, chatXml("server: Anna wins"), "</stream>");
  expect([await failure, await server.rest()]).toEqual([undefined, "</stream>"]);
  expect(shown()).toContain("Game over. Anna wins");
});

it("watches from a history in which a player has left", async () => {
  const { server, failure, shown } = await asked([], { players: 3, playing: "true" }, true);
  const history = moveXml(0, 0, 0, 0) + moveXml(1, 1, 0, 0) + moveXml(2, 2, 0, 0) + moveXml(1, 3, 0, 0);
  server.send(`<joinACK>-1</joinACK>${joinedXml(1, "Ewa")}<startGame/><playerLeft>0</playerLeft>`);
  server.send(`<history>${history}</history>`, moveXml(2, 4, 0, 0), "<playerLeft>2</playerLeft>");
  expect(await failure).toBeUndefined();
  expect(shown()).toContain(" 1 x o v o V . . . . .");
  expect(shown()).toContain("Game over. Ewa wins.");
});

it("withdraws when it quits before the start", async () => {
  const { server } = await asked(["quit"]);
  server.send("<joinACK>1</joinACK>");
  expect(await server.rest()).toBe("<playerLeft>-1</playerLeft></stream>");
});

it.each([
  ["<joinNAK>1</joinNAK>", /no place for you/],
  ["<joinNAK>2</joinNAK>", /name is taken.*--name/],
  ["<joinNAK>3</joinNAK>", /already begun.*--spectate/],
  ["<joinNAK>4</joinNAK>", /did not accept your name/],
  ["<joinNAK>9</joinNAK>", /the cause 9/],
  [`${STARTED}</stream>`, /connection was lost/],
  [STARTED + moveXml(0, 10, 0, 0), /illegal move. That is off the board/],
  [STARTED + moveXml(2, 0, 0, 0).repeat(257), /out of turn/],
])("fails in words, and closes its stream, after %s", async (sent, words) => {
  const { server, failure } = await asked([]);
  server.send(sent);
  expect(await failure).toMatch(words);
  expect(await server.rest()).toBe("</stream>");
});
