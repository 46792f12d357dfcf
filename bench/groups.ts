import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import * as v from "valibot";
import { WebSocket } from "ws";
import { createdGroupSchema, type GroupMessage, groupViewSchema, type WallMessage } from "../src/api/groups.ts";
import type { ServerMessage } from "../src/api/socket.ts";
import type { GroupCommandInput } from "../src/group/commands.ts";
import type { TableId } from "../src/lib/ids.ts";
import { itemAt, range } from "../src/lib/list.ts";
import { latencyOf, openMany } from "./driver.ts";
import { withServer } from "./scale.ts";
import { call, newToken, STONES } from "./stolik.ts";
import { SCRIPT } from "./stones.ts";
import type { Subject } from "./subject.ts";

const MEMBERS = 500;
const BOARDS = 32;
const MOVES = 60;
const CLASS = 24;
/** Three years of weekly lessons, at two rounds each. */
const ROUNDS = 3 * 40 * 2;

type Rows = Record<string, object>;

interface Group {
  readonly site: string;
  readonly id: string;
  readonly owner: string;
  readonly members: readonly string[];
  send(command: GroupCommandInput): Promise<unknown>;
}

export async function openGroup(site: string, size: number): Promise<Group> {
  const owner = await newToken(site);
  const { id, code } = v.parse(
    createdGroupSchema,
    await call(`${site}api/groups`, owner, { title: "Club", name: "Owner" }),
  );
  const members = await openMany(size, async (index) => {
    const token = await newToken(site);
    await call(`${site}api/groups/join`, token, { code, name: `Member ${index}` });
    return token;
  });
  let commands = 0;
  const send = (command: GroupCommandInput): Promise<unknown> =>
    call(`${site}api/groups/${id}/commands`, owner, { id: `command-${commands++}`, command });
  return { site, id, owner, members, send };
}

/** Settles once the history has come. */
export async function watch(
  site: string,
  subject: object,
  hear: (frame: string) => void = () => {},
): Promise<WebSocket> {
  const socket = new WebSocket(`${site.replace("http", "ws")}api/socket`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "watch", ...subject }));
  return new Promise((resolve) => {
    socket.on("message", (data) => {
      hear(data.toString());
      if (!data.toString().startsWith('{"type":"welcome"')) resolve(socket);
    });
  });
}

interface Seated {
  readonly table: TableId;
  readonly seat: number;
  readonly socket: WebSocket;
}

/** Waits on the group's page, and goes to its table as a browser does. */
async function attend({ site, id }: Group, token: string): Promise<{ seated: Promise<Seated> }> {
  let sit: (seated: Seated) => void = () => {};
  const seated = new Promise<Seated>((resolve) => {
    sit = resolve;
  });
  let me: string | undefined;
  let place: Omit<Seated, "socket"> | undefined;
  const page = await watch(site, { group: id, token }, (frame) => {
    const message: GroupMessage = JSON.parse(frame);
    if (message.type === "welcome") me = message.person;
    for (const { event } of message.type === "entries" ? message.entries : []) {
      if (event.type === "tableOrdered") {
        const seat = event.table.players.findIndex((player) => "person" in player && player.person === me);
        if (seat >= 0) place = { table: event.table.id, seat };
      }
      const mine = place;
      if (event.type !== "tablesFollowed" || !mine) continue;
      page.terminate();
      void watch(site, { table: mine.table, token }).then((socket) => sit({ ...mine, socket }));
    }
  });
  return { seated };
}

async function seatEveryone(group: Group, terms: Terms): Promise<{ players: Seated[]; figures: object }> {
  const waiting = await openMany(group.members.length, (index) => attend(group, itemAt(group.members, index)));
  await setTimeout(1000);
  const sentAt = performance.now();
  await group.send({ type: "pair", terms });
  const tablesMadeMs = Math.round(performance.now() - sentAt);
  const players = await Promise.all(waiting.map(({ seated }) => seated));
  return { players, figures: { tablesMadeMs, allAtTheirTablesMs: Math.round(performance.now() - sentAt) } };
}

type Terms = Extract<GroupCommandInput, { type: "pair" }>["terms"];

function move({ socket }: Seated, turn: number): Promise<void> {
  const command = { type: "move", turn, action: { type: "place", cell: SCRIPT[turn] } };
  socket.send(JSON.stringify({ type: "command", id: `move-${turn}`, command }));
  return new Promise((resolve) => {
    socket.on("message", function hear(data): void {
      const message: ServerMessage = JSON.parse(data.toString());
      if (message.type === "refused") throw new Error(data.toString());
      if (message.type !== "done") return;
      socket.off("message", hear);
      resolve();
    });
  });
}

/** Every board moves at once, so many times. Gives the server's CPU time for a move, in microseconds. */
async function play(
  server: Subject,
  players: readonly Seated[],
  from: number,
  onRound = (): void => {},
): Promise<number> {
  const before = await server.usage("cpu");
  for (const turn of range(MOVES).map((count) => from + count)) {
    onRound();
    await Promise.all(players.filter(({ seat }) => seat === turn % 2).map((player) => move(player, turn)));
  }
  return Math.round((((await server.usage("cpu")).cpuSeconds - before.cpuSeconds) * 1e6) / (MOVES * BOARDS));
}

async function measureWall(server: Subject): Promise<Rows> {
  const terms = { game: STONES.game, settings: STONES.settings };
  const seatClass = async (): Promise<{ group: Group; players: Seated[] }> => {
    const group = await openGroup(server.url, 2 * BOARDS);
    return { group, ...(await seatEveryone(group, terms)) };
  };
  await play(server, (await seatClass()).players, 0);
  const [{ group, players }, unwatched] = [await seatClass(), await seatClass()];
  await play(server, players, 0);
  await play(server, unwatched.players, 0);

  let [bytes, sentAt] = [0, performance.now()];
  const waits: number[] = [];
  const boards = [...new Set(players.map(({ table }) => table))];
  await watch(server.url, { boards, token: group.owner }, (frame) => {
    const message: WallMessage = JSON.parse(frame);
    bytes += frame.length;
    if (message.type === "boards") waits.push(performance.now() - sentAt);
  });
  const opening = { ms: Math.round(waits.splice(0)[0] ?? 0), kb: Math.round(bytes / 1024) };
  bytes = 0;
  const cpuUsWithWall = await play(server, players, MOVES, () => {
    sentAt = performance.now();
  });
  const cpuUsWithout = await play(server, unwatched.players, MOVES);
  const bytesPerMove = Math.round(bytes / (MOVES * BOARDS));
  return {
    "opening a wall of 32 boards": opening,
    "a move on it": { cpuUsWithWall, cpuUsWithout, bytesPerMove, ...latencyOf(waits) },
  };
}

async function timeToOpen({ site, id, owner }: Group): Promise<object> {
  const waits: number[] = [];
  let entries: readonly { seq: number }[] = [];
  for (const _ of range(21)) {
    const askedAt = performance.now();
    const view = await call(`${site}api/groups/${id}`, owner);
    waits.push(performance.now() - askedAt);
    entries = v.parse(groupViewSchema, view).entries;
  }
  return { inTheLog: entries.at(-1)?.seq, read: entries.length, ...latencyOf(waits) };
}

/** A class after its first lesson, and after years of them. */
async function measureAge(server: Subject): Promise<Rows> {
  const group = await openGroup(server.url, CLASS);
  await Promise.all(group.members.map((token) => watch(server.url, { group: group.id, token })));
  async function playRounds(count: number): Promise<object> {
    for (const _ of range(count)) await group.send({ type: "pair", terms: { game: "gomoku" }, endRound: true });
    return timeToOpen(group);
  }
  return { "opening a class after 3 rounds": await playRounds(3), "after 240": await playRounds(ROUNDS - 3) };
}

export async function measureGroups(): Promise<Rows> {
  const seating = await withServer(async (server) => {
    const group = await openGroup(server.url, MEMBERS);
    return (await seatEveryone(group, { game: "crossword" })).figures;
  });
  return { "seating 500": seating, ...(await withServer(measureWall)), ...(await withServer(measureAge)) };
}
