import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import { PROTOCOLS } from "../../src/classic/registry.ts";
import { playInTerminal } from "../../src/classic/terminal/session.ts";
import type { GameId, Language } from "../../src/games/game.ts";
import { Wire } from "./wire.ts";

/** The terminal client with these lines piped in, and the test as its server. */
export async function dialled(game: GameId, lines: string[], spectate = false, language: Language = "en") {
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
