import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { PassThrough } from "node:stream";
import { describe, expect, it, onTestFinished } from "vitest";
import { BOTTOM_FLEET, mastsOf, shotAt, TOP_FLEET } from "../../src/classic/battleship/samples.testing.ts";
import {
  chatXml,
  joinedXml,
  moveXml,
  requestXml,
  STREAM,
  settingsXml,
} from "../../src/classic/gomoku/samples.testing.ts";
import { en } from "../../src/classic/messages/en.ts";
import { PROTOCOLS } from "../../src/classic/registry.ts";
import { describeConnectFailure } from "../../src/classic/terminal/connect.ts";
import { playInTerminal } from "../../src/classic/terminal/session.ts";
import { writeCell } from "../../src/games/battleship/grid.ts";
import type { GameId, Language } from "../../src/games/game.ts";
import { range } from "../../src/lib/list.ts";
import { frames, Wire } from "./wire.ts";

/** The terminal client with these lines piped in, and the test as its server. */
async function dialled(game: GameId, lines: string[], spectate = false, language: Language = "en") {
  const listener = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const [input, output] = [new PassThrough(), new PassThrough()];
  input.end(lines.map((line) => `${line}\r\n`).join(""));
  let text = "";
  output.setEncoding("utf8").on("data", (more) => {
    text += more;
  });

  const options = {
    host: "127.0.0.1",
    port: (listener.address() as AddressInfo).port,
    name: "Jan",
    spectate,
    language,
  };
  const failure = playInTerminal(PROTOCOLS[game], options, { input, output }).catch((error) => error.message);
  const [socket] = await once(listener, "connection");
  const server = new Wire(socket, game === "gomoku" ? "utf8" : "latin1");
  return { server, failure, shown: () => text };
}

describe("Crossword", () => {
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
    for (const words of [
      "Vote first",
      "must touch a tile",
      "Your rack lacks M.",
      "Your rack lacks X.",
      "Jan scores 6",
    ]) {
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
});

describe("Battleship", () => {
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
});

describe("GoMoku3D", () => {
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
});

describe("in another language", () => {
  it("takes Polish commands, with or without accents, and English ones", async () => {
    const typed = ["napisz hej", "pomoc", "tak", "WYMIEN b", "wymień d", "pass"];
    const { server, failure, shown } = await dialled("crossword", typed, false, "pl");
    server.send(frames("m", "01Ola", ...[..."A BDPWZ"].map((tile) => `L0${tile}`)));
    await server.expect(frames("02Jan", "12hej"));
    for (const [asked, answer] of [
      ["K1KOT", "A2"],
      ["U", "F0\x01B"],
      ["U", "F0\x01D"],
      ["U", "F0\x00"],
    ]) {
      server.send(frames(asked));
      await server.expect(frames(answer));
    }
    server.send(frames("P24", "Q"));
    await failure;
    for (const words of ["Ola układa KOT", "Worek: ", "wymień AB?", "Koniec gry. Wygrywa Jan."]) {
      expect(shown()).toContain(words);
    }
  });

  it("fails in Italian", async () => {
    const { server, failure } = await dialled("gomoku", [], false, "it");
    server.send("<!DOCTYPE a>");
    expect(await failure).toBe("Il server non parla il protocollo di questo gioco. Un DOCTYPE non è ammesso.");
  });
});

it("names a host that is unknown", () => {
  const failure = Object.assign(new Error("getaddrinfo"), { code: "ENOTFOUND" });
  expect(describeConnectFailure(failure, { host: "stol.invalid", port: 1 }, en)).toBe(
    "The host stol.invalid is unknown; check its name.",
  );
});
