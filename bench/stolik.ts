import { once } from "node:events";
import * as v from "valibot";
import { WebSocket } from "ws";
import { type Created, createdSchema, type NewTable } from "../src/api/http.ts";
import type { ClientMessage, ServerMessage } from "../src/api/socket.ts";
import { itemAt, range } from "../src/lib/list.ts";
import type { Command } from "../src/table/commands.ts";
import { type Contender, Ear, type Pair, pairOf, type Seat } from "./driver.ts";
import { ROW, SCRIPT, SIDE } from "./stones.ts";
import { Subject } from "./subject.ts";

const MAIN = new URL("../dist/cli/main.js", import.meta.url);
const UNLIMITED = ["--rate-limit", "1000000", "--connections-per-address", "1000000"];

export const STONES: NewTable = {
  name: "First",
  game: "gomoku",
  settings: { side: SIDE, row: ROW, flat: true, swap: false },
  seats: 2,
  autoStart: true,
};

/** The real `stolik serve`, with only its rate limits raised. */
export function serve(store: readonly string[]): Promise<Subject> {
  return serveAtDefaultLimits([...store, ...UNLIMITED]);
}

export function serveAtDefaultLimits(options: readonly string[]): Promise<Subject> {
  return Subject.start(MAIN, ["serve", ...options, "--log-level", "warn", "--port"]);
}

export async function call(url: string, token: string, body?: unknown, key = ""): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", "stolik-key": key };
  const response = await fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return response.json();
}

export async function newToken(site: string): Promise<string> {
  return v.parse(v.object({ token: v.string() }), await call(`${site}api/tokens`, "", {})).token;
}

export async function createTable(site: string, token: string, plan: NewTable): Promise<Created> {
  return v.parse(createdSchema, await call(`${site}api/tables`, token, plan));
}

/** Connects to a table, as a player of the script or, with no token, as a spectator. */
export async function connect(site: string, table: Created, token: string | undefined): Promise<Seat> {
  const socket = new WebSocket(`${site.replace("http", "ws")}api/socket`);
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));
  const ear = new Ear();
  let turn = 0;
  let moves = 0;
  socket.on("message", (data) => {
    const message: ServerMessage = JSON.parse(data.toString());
    if (message.type === "refused" || message.type === "denied") throw new Error(data.toString());
    if (message.type !== "entries" && message.type !== "reset") return;
    turn = message.turn ?? 0;
    moves += message.entries.filter(({ event }) => event.type === "game").length;
    ear.hear(moves);
  });
  await once(socket, "open");
  send({ type: "watch", table: table.id, key: table.keys.watch, token });
  await once(socket, "message");

  return {
    ear,
    place(number: number): void {
      const command: Command = { type: "move", turn, action: { type: "place", cell: SCRIPT[number] } };
      send({ type: "command", id: `move-${number}`, command });
    },
    close: () => socket.terminate(),
  };
}

/** With several nodes, the two players of a table sit on different ones. */
export async function openTable(
  nodes: readonly Subject[],
  index: number,
  newPlayer = newToken,
): Promise<{ table: Created; pair: Pair }> {
  const [home, away] = [itemAt(nodes, index % nodes.length).url, itemAt(nodes, (index + 1) % nodes.length).url];
  const [first, second] = [await newPlayer(home), await newPlayer(away)];
  const table = await createTable(home, first, STONES);
  const join = { id: "join", command: { type: "join", name: "Second", sit: true } };
  await call(`${away}api/tables/${table.id}/commands`, second, join, table.keys.invite);
  return { table, pair: pairOf([await connect(home, table, first), await connect(away, table, second)]) };
}

export function stolik(cluster?: { readonly url: string; readonly nodes: number }): Contender {
  return {
    start: (folder) =>
      Promise.all(
        cluster ? range(cluster.nodes).map(() => serve(["--database-url", cluster.url])) : [serve(["--data", folder])],
      ),
    openPair: async (nodes, index) => (await openTable(nodes, index)).pair,
  };
}
