import { expect, it } from "vitest";
import { BOTTOM_FLEET, mastsOf, shotAt, TOP_FLEET } from "../../src/classic/battleship/samples.testing.ts";
import { writeCell } from "../../src/games/battleship/grid.ts";
import { dialled } from "./terminal.ts";

const PLACING = [
  "a1 down",
  "undo",
  "a1 across",
  "e1 across",
  "f1-h1",
  "a3 h",
  "e3 h",
  "h3 h",
  "a5 h",
  "d5",
  "f5",
  "h5",
  "j5",
];

async function placed(lines: string[]) {
  const client = await dialled("battleship", [...PLACING, ...lines]);
  await client.server.expect("MSGHello, I am Jan.\r\n", TOP_FLEET);
  return client;
}

it("places, checks its shots, works out every result, and wins", async () => {
  const masts = mastsOf(BOTTOM_FLEET);
  const { server, failure, shown } = await placed([
    "k1",
    "j10",
    "j10",
    ...masts.slice(0, 2).map(writeCell),
    "a7",
    ...masts.slice(2).map(writeCell),
  ]);
  server.send(BOTTOM_FLEET, "STRA1STRA1STRE1");
  await server.expect("STRJ:");
  server.send("MSGpud\xB3o\r\n", "STRE1");
  expect([await server.rest(), await failure]).toEqual([masts.map(shotAt).join(""), undefined]);
  const told = [
    "touches the one at A1",
    "A1: a hit",
    "from A1 to J10",
    "already shot at J10",
    "A7 touches a sunk",
    "Opponent: pudło",
  ];
  for (const words of [...told, "B6: hit and sunk", "Game over. You win."]) expect(shown()).toContain(words);
});

it("shows nothing that depends on the other fleet", async () => {
  async function transcriptAgainst(fleet: string) {
    const { server, failure, shown } = await placed(["j10", "board"]);
    server.send(fleet, "STRJ:");
    await server.expect("STRJ:");
    server.send("STRI:");
    await failure;
    return shown();
  }
  expect(await transcriptAgainst(TOP_FLEET)).toBe(await transcriptAgainst(BOTTOM_FLEET));
});

it.each([
  ["MSGserver: The seat is taken.\r\n", "The server has hung up, after saying: The seat is taken."],
  [`${BOTTOM_FLEET}MSGserver: Classic player wins.\r\n`, undefined],
  [`${BOTTOM_FLEET}MSGserver: Spectator Ugo says: Ola wins.\r\n`, expect.stringContaining("was lost")],
  [BOTTOM_FLEET, expect.stringContaining("The connection was lost")],
  ["STRA1", "The other side shot out of turn, so the game cannot go on."],
  ["0".repeat(100), expect.stringContaining("fleet is against the rules")],
])("ends in words (%#)", async (sent, words) => {
  const { server, failure } = await placed([]);
  server.socket.end(sent);
  expect(await failure).toEqual(words);
});
