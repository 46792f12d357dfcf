import { createRequire } from "node:module";
import { itemAt } from "../../src/lib/list.ts";
import { type Contender, Ear, type Pair, pairOf, type Seat } from "../driver.ts";
import { SCRIPT } from "../stones.ts";
import { Subject } from "../subject.ts";
import { stones } from "./boardgame-game.ts";

// The package has no entry points for ES modules under Node.
const require = createRequire(import.meta.url);
const { Client }: typeof import("boardgame.io/dist/types/packages/client.js") = require("boardgame.io/client");
const {
  SocketIO,
}: typeof import("boardgame.io/dist/types/packages/multiplayer.js") = require("boardgame.io/multiplayer");

async function sitDown(server: string, matchID: string, playerID: string): Promise<Seat> {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game: stones, multiplayer, matchID, playerID, debug: false });
  const ear = new Ear();
  client.start();
  await new Promise((resolve) => client.subscribe((state) => state && resolve(state)));
  client.subscribe((state) => ear.hear(state?._stateID ?? 0));
  return { ear, place: (number) => client.moves.place?.(SCRIPT[number]), close: () => client.stop() };
}

export const boardgame: Contender = {
  start: async () => [await Subject.start(new URL("boardgame-server.ts", import.meta.url), [])],
  async openPair(nodes: readonly Subject[], index: number): Promise<Pair> {
    const { url } = itemAt(nodes, 0);
    return pairOf([await sitDown(url, `${index}`, "0"), await sitDown(url, `${index}`, "1")]);
  },
};
