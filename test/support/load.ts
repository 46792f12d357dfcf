import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import { pick, type Random, seededRandom } from "../../src/lib/random.ts";
import type { Store } from "../../src/store/store.ts";
import type { Command } from "../../src/table/commands.ts";
import { redact } from "../../src/table/redact.ts";
import { type Connection, Person, startMatch } from "./client.ts";
import { expectResultsToRebuild } from "./results.ts";
import { storedLog, storedTable } from "./tables.ts";

const PLANS: (Partial<NewTable> & { people: number })[] = [
  { game: "gomoku", people: 2, settings: { side: 4, row: 4 } },
  { game: "battleship", people: 2 },
  { game: "crossword", people: 3, settings: { judging: "vote" } },
];

const LOOK_INTERVAL = 500;
const RETRY_DELAY = 50;

interface LoadedTable {
  id: string;
  players: Connection[];
  /** The sequence number that each acknowledged command reached, by its stored id. */
  acknowledged: Map<string, number>;
  chat: string[];
  ended: Promise<unknown>;
  isOver: boolean;
  lastAcknowledgedAt: number;
}

/** Players who move and chat as fast as they can, and who reconnect and resend as a browser does. */
export class Load {
  /** The servers to use. A player who loses a connection tries any of them. */
  urls: string[];
  acknowledgements = 0;
  /** The longest that any table went without an acknowledgement, in milliseconds. Reported, never asserted. */
  longestStall = 0;
  readonly #tables: LoadedTable[] = [];
  readonly #random: Random;
  #unattended: { timed: string; bots: string } | undefined;
  #isAbandoned = false;

  constructor(urls: string[], seed: number) {
    this.urls = urls;
    this.#random = seededRandom(seed);
    onTestFinished(() => {
      this.#isAbandoned = true;
    });
  }

  /** Starts games until this many are running, with the players of each spread over the servers. */
  async topUp(running: number) {
    for (let count = this.#tables.filter(({ isOver }) => !isOver).length; count < running; count++) {
      const { people, ...plan } = PLANS[this.#tables.length % PLANS.length];
      const urls = Array.from({ length: people }, (_, seat) => this.urls[(count + seat) % this.urls.length]);
      const { id, players } = await startMatch(urls, plan);
      const table: LoadedTable = {
        id,
        players,
        acknowledged: new Map(),
        chat: [],
        ended: Promise.resolve(),
        isOver: false,
        lastAcknowledgedAt: performance.now(),
      };
      table.ended = Promise.all(players.map((player) => this.#play(table, player))).then(() => {
        table.isOver = true;
      });
      this.#tables.push(table);
    }
  }

  /** Starts two games that only the servers can finish: one between bots, and one that its clock will end. */
  async startUnattended(url: string) {
    const { id: timed, players } = await startMatch([url, url], { clock: { kind: "bank", seconds: 5 } });
    await Promise.all(players.map((player) => player.close()));
    const { id: bots } = await players[0].person.create({
      game: "battleship",
      sit: false,
      bots: ["easy", "easy"],
      autoStart: true,
    });
    this.#unattended = { timed, bots };
    // Bots with no person among them play only while someone looks, here through any node that answers.
    const look = () =>
      new Person(pick(this.urls, this.#random), "", players[0].person.token).view(bots).catch(() => {});
    const looking = setInterval(look, LOOK_INTERVAL);
    onTestFinished(() => clearInterval(looking));
  }

  /** Settles once so many more commands have been acknowledged, or no game is left to play. */
  async progress(commands: number) {
    const goal = this.acknowledgements + commands;
    while (this.acknowledgements < goal && this.#tables.some(({ isOver }) => !isOver)) await setTimeout(1);
  }

  /** Makes the players on a server that has gone silent give it up, as a browser does when its pings go unanswered. */
  abandon(url: string) {
    this.urls = this.urls.filter((other) => other !== url);
    for (const player of this.#tables.flatMap(({ players }) => players)) {
      if (player.person.url === url) player.socket.terminate();
    }
  }

  /** Lets every game finish, then checks the store against what the players were told. */
  async verify(store: Store) {
    await Promise.all(this.#tables.map(({ ended }) => ended));
    console.info(`${this.acknowledgements} commands; no table stalled for over ${Math.ceil(this.longestStall)} ms.`);
    if (this.#unattended) await verifyUnattended(store, this.#unattended);
    await expectResultsToRebuild(
      store,
      this.#tables.map(({ id }) => id),
    );
    for (const { id, players, acknowledged, chat } of this.#tables) {
      const stored = await storedLog(store, id);
      const log = stored.map(({ entry }) => entry);
      const startedAt = log.findIndex(({ event }) => event.type === "started");
      const firstMove = stored.findIndex(({ command }, index) => index >= startedAt && command !== null) + 1;
      const commands = stored.slice(firstMove).flatMap(({ command, entry }) => (command ? [[command, entry.seq]] : []));
      expect(commands).toEqual([...acknowledged].sort(([, one], [, other]) => one - other));
      expect(log.flatMap(({ event }) => (event.type === "said" ? [event.text] : [])).sort()).toEqual(chat.sort());
      for (const { entries, table } of players) {
        expect(table.status).toBe("finished");
        expect(entries).toEqual(log.slice(0, entries.length).map((entry) => redact(table, entry, "revealed")));
      }
    }
  }

  async #play(table: LoadedTable, player: Connection) {
    const isOver = () => player.table.status === "finished";
    while (!isOver() && !this.#isAbandoned) {
      await this.#persist(player, () => player.until(() => player.isMyTurn || isOver()));
      if (isOver()) break;
      const line = this.#random(5) === 0 ? randomUUID() : undefined;
      const isDone = await this.#send(
        table,
        player,
        line ? { type: "say", text: line } : player.randomMove(this.#random),
      );
      if (line && isDone) table.chat.push(line);
    }
    await player.close();
  }

  async #send(table: LoadedTable, player: Connection, command: Command) {
    const id = randomUUID();
    const answer = await this.#persist(player, async () => {
      const answer = await player.ask(command, id);
      if (answer.type === "refused" && answer.refusal.code === "unavailable") throw new Error("Try again.");
      return answer;
    });
    if (answer?.type !== "done") return false;
    table.acknowledged.set(`${player.person.id}:${id}`, answer.seq);
    this.acknowledgements++;
    this.longestStall = Math.max(this.longestStall, performance.now() - table.lastAcknowledgedAt);
    table.lastAcknowledgedAt = performance.now();
    return true;
  }

  async #persist<Value>(player: Connection, attempt: () => Promise<Value>) {
    while (!this.#isAbandoned) {
      try {
        return await attempt();
      } catch {
        player.socket.terminate();
        await setTimeout(RETRY_DELAY);
        player.person.url = pick(this.urls, this.#random);
        await player.open().catch(() => {});
      }
    }
    return undefined;
  }
}

async function verifyUnattended(store: Store, { timed, bots }: { timed: string; bots: string }) {
  for (const id of [timed, bots]) {
    await expect.poll(async () => (await storedTable(store, id)).status, { timeout: 90_000 }).toBe("finished");
  }
  const eventsOf = async (id: string) => (await storedLog(store, id)).map(({ entry }) => entry.event);
  expect((await eventsOf(timed)).filter(({ type }) => type === "withdrew")).toHaveLength(1);
  // A bot's turn that took effect twice would be the same shot twice.
  const moves = (await eventsOf(bots)).filter(({ type }) => type === "game").map((event) => JSON.stringify(event));
  expect(new Set(moves).size).toBe(moves.length);
}
