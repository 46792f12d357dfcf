import { expect, it } from "vitest";
import { dialled } from "./terminal.ts";
import { frames } from "./wire.ts";

async function dealt(lines: string[]) {
  const client = await dialled("crossword", lines);
  client.server.send(frames("m"));
  await client.server.expect(frames("02Jan"));
  client.server.send(frames("01Ola", ...[..."A BDPWZ"].map((tile) => `L0${tile}`)));
  return client;
}

it("plays the sample conversation, checking moves before they are sent", async () => {
  const typed = [
    "say hej",
    "pass",
    "yes",
    "1A DA",
    "8H KOTEM",
    "8H KOTAc",
    "8h kotar",
    "exchange X",
    "exchange łb",
    "no",
    "pass",
  ];
  const { server, failure, shown } = await dealt(typed);
  await server.expect(frames("12hej"));
  server.send(frames("K1KOT"));
  await server.expect(frames("A2"));
  server.send(frames("W0K\x07\x07", "W0O\x08\x07", "W0T\x09\x07", "P110", "U"));
  await server.expect(frames("S2\x02A\x0A\x07 \x0B\x07C"));
  server.send(frames("E", "U"));
  await server.expect(frames("S2\x02A\x0A\x07 \x0B\x07R"));
  server.send(frames("T", "W0A\x0A\x07", "W0R\x0B\x07", "P26", "L0\xA3", "L0E", "!", "U"));
  await server.expect(frames("F0\x02\xA3B"));
  server.send(frames("L0I", "L0I", "K1TY"));
  await server.expect(frames("D2"));
  server.send(frames("U"));
  await server.expect(frames("F0\x00"));
  server.send(frames("P1-3", "P24", "Q"));

  expect([await failure, await server.rest()]).toEqual([undefined, ""]);
  for (const words of ["Vote first", "must touch a tile", "Your rack lacks M.", "Your rack lacks X.", "Jan scores 6"]) {
    expect(shown()).toContain(words);
  }
  expect(shown()).toMatch(/ 8 .* K {2}O {2}T {2}A {2}r /);
  expect(shown()).toContain(" D   E   I   I   P   W   Z\n");
  expect(shown()).toMatch(/Game over. Jan wins. Final scores: Jan 4, Ola -3.\n$/);
});

it("says that it has no tiles, and resigns when its input ends on its turn", async () => {
  const { server, failure } = await dealt(["8H ABDPWZe"]);
  server.send(frames("*", "U"));
  await server.upTo("\x0D\x07E\xFE\xFD\xFC");
  server.send(frames("T", "!", "U"));
  expect([await server.rest(), await failure]).toEqual([frames("?", "G2"), undefined]);
});

it("answers a question that the game has passed by", async () => {
  const { server } = await dealt(["pass"]);
  server.send(frames("K1KOT", "U"));
  await server.expect(frames("A2", "F0\x00"));
});

it("keeps the score of a player who was never named", async () => {
  const { server, failure, shown } = await dealt([]);
  server.send(frames("P312", "Q"));
  await failure;
  expect(shown()).toContain("Player 3 wins. Final scores: Jan 0, Ola 0, Player 3 12.");
});

it("strips control characters from all that others send", async () => {
  const { server, failure, shown } = await dealt(["yes"]);
  const evil = "\x1B[2J\x1B]0;x\x07\r\x08";
  server.send(frames(`03E${evil}wa`, `13h${evil}ej`, `K3K${evil}OT`, "L0\x1B", "W0\x1B\x00\x00", "P31", "Q"));
  await failure;
  expect(shown()).toContain("E wa: h ej");
  expect(shown().replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

it.each([
  [frames("r"), "You cannot join: the game has already begun."],
  [frames("x"), "You cannot join: the table has no free seat."],
  [frames("m"), "The connection was lost before the game ended, and this protocol cannot reconnect."],
  ["HTTP/1.1 400", "The server did not let you join; check that it is hosting this game on that port."],
  ["a".repeat(2000), "The server does not speak this game's protocol. A frame may have up to 1024 bytes."],
])("fails in words (%#)", async (sent, words) => {
  const { server, failure, shown } = await dialled("crossword", []);
  server.socket.end(sent, "latin1");
  expect(await failure).toBe(words);
  expect(shown()).not.toContain("You leave");
});
