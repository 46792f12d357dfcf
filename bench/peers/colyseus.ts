import { Client, type Room } from "@colyseus/sdk";
import { itemAt } from "../../src/lib/list.ts";
import { type Contender, Ear, type Pair, pairOf, type Seat } from "../driver.ts";
import { SCRIPT } from "../stones.ts";
import { Subject } from "../subject.ts";

async function sitDown(room: Room): Promise<Seat> {
  const ear = new Ear();
  room.reconnection.enabled = false;
  await new Promise((resolve) => room.onStateChange.once(resolve));
  room.onStateChange((state: { moves: number }) => ear.hear(state.moves));
  return { ear, place: (number) => room.send("place", SCRIPT[number]), close: () => room.connection.close() };
}

export const colyseus: Contender = {
  start: async () => [await Subject.start(new URL("colyseus-server.ts", import.meta.url), [])],
  async openPair(nodes: readonly Subject[]): Promise<Pair> {
    const client = new Client(itemAt(nodes, 0).url);
    const room = await client.create("stones");
    return pairOf([await sitDown(room), await sitDown(await client.joinById(room.roomId))]);
  },
};
