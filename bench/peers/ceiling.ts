import { once } from "node:events";
import { WebSocket } from "ws";
import { itemAt } from "../../src/lib/list.ts";
import { type Contender, Ear, type Pair, pairOf, type Seat } from "../driver.ts";
import { SCRIPT } from "../stones.ts";
import { Subject } from "../subject.ts";

async function sitDown(url: string): Promise<Seat> {
  const socket = new WebSocket(url);
  const ear = new Ear();
  socket.on("message", (data) => ear.hear(JSON.parse(data.toString()).seq));
  await once(socket, "open");
  return {
    ear,
    place: (number) => socket.send(JSON.stringify({ cell: SCRIPT[number] })),
    close: () => socket.terminate(),
  };
}

export const ceiling: Contender = {
  start: async (folder) => [await Subject.start(new URL("ceiling-server.ts", import.meta.url), [folder])],
  async openPair(nodes: readonly Subject[], index: number): Promise<Pair> {
    const url = `${itemAt(nodes, 0).url.replace("http", "ws")}${index}`;
    return pairOf([await sitDown(url), await sitDown(url)]);
  },
};
