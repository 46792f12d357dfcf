import { HOUR, SECOND } from "../lib/duration.ts";
import { newId, type TableId } from "../lib/ids.ts";
import { ok, type Result, refuse } from "../lib/result.ts";
import type { ClassicPorts } from "../live/classic-ports.ts";
import { TIME_TO_ABANDON } from "./limits.ts";
import { Listener } from "./listener.ts";
import type { ClassicServices } from "./port-context.ts";
import { classicSetupFor, protocolOf } from "./registry.ts";
import { MESSAGES } from "./wording.ts";

export const RENEWAL_INTERVAL = SECOND;
const LEASE_LENGTH = 5 * SECOND;
const INSPECTION_INTERVAL = HOUR;

interface PortRange {
  readonly from: number;
  readonly to: number;
}

interface PortSettings {
  readonly range: PortRange;
  /** The address to listen on. */
  readonly address: string;
  /** The name by which clients reach this node. */
  readonly hostname: string;
}

/** This node's claim to a port. */
interface Lease {
  readonly address: string;
  readonly until: number;
}

/** What the classic ports need of the store: which table holds each port, and which node listens on it. */
export interface PortStore {
  all(): Promise<{ port: number; table: TableId; address: string | undefined }[]>;
  /** Gives `false` if another table holds the port, as does `move`. */
  reserve(port: number, table: TableId, lease: Lease): Promise<boolean>;
  move(table: TableId, port: number): Promise<boolean>;
  /** Renews this node's leases, takes over those that have lapsed, and gives all that it now holds. */
  lease(range: PortRange, now: number, lease: Lease): Promise<{ port: number; table: TableId }[]>;
  release(table: TableId): Promise<void>;
  releaseEnded(): Promise<void>;
  /** Ends this node's leases. The tables keep their ports. */
  surrender(): Promise<void>;
}

/** Listens on the classic ports that the store has leased to this node. */
export class PortLeases implements ClassicPorts {
  readonly setupFor = classicSetupFor;
  readonly #services: ClassicServices;
  readonly #ports: PortStore;
  readonly #settings: PortSettings;
  readonly #listening = new Map<TableId, Listener>();
  /** Those that have lost their port, while their last connections end. */
  readonly #retired = new Set<Listener>();
  #queue: Promise<unknown> = Promise.resolve();
  #nextInspectionAt = 0;

  constructor(services: ClassicServices, ports: PortStore, settings: PortSettings) {
    this.#services = services;
    this.#ports = ports;
    this.#settings = settings;
  }

  open(table: TableId): Promise<Result<unknown>> {
    return this.#inTurn(async () => {
      await this.#renew();
      const isOpen = await this.#listenOnFreePort(table, (port) => this.#ports.reserve(port, table, this.#lease()));
      return isOpen ? ok(undefined) : refuse("noClassicPort");
    });
  }

  /** Brings the listeners into line with the leases, which it renews. */
  renew(): Promise<void> {
    return this.#inTurn(() => this.#renew());
  }

  /** Takes this node's ports away from the tables that hold them. */
  vacate(): Promise<void> {
    return this.#inTurn(async () => {
      const held = await this.#ports.lease(this.#settings.range, this.#services.clock.now(), this.#lease());
      for (const { table } of held) await this.#ports.release(table);
    });
  }

  /** The tables keep their ports, for another node or the next start. */
  stop(): Promise<void> {
    return this.#inTurn(async () => {
      await Promise.all([...this.#listening.values(), ...this.#retired].map((listener) => listener.stop()));
      await this.#ports.surrender();
    });
  }

  #inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  #lease(): Lease {
    return { address: this.#settings.hostname, until: this.#services.clock.now() + LEASE_LENGTH };
  }

  async #renew(): Promise<void> {
    await this.#ports.releaseEnded();
    await this.#releaseAbandoned();
    const held = await this.#ports.lease(this.#settings.range, this.#services.clock.now(), this.#lease());
    const tables = new Set(held.map(({ table }) => table));
    for (const table of this.#listening.keys()) if (!tables.has(table)) this.#retire(table);
    for (const { table, port } of held) if (!this.#listening.has(table)) await this.#takeOver(table, port);
  }

  /** An untimed game never ends by itself, so without this a range would fill up with games that everyone has left. */
  async #releaseAbandoned(): Promise<void> {
    const { tables, clock } = this.#services;
    if (this.#listening.size === 0 || clock.now() < this.#nextInspectionAt) return;
    this.#nextInspectionAt = clock.now() + INSPECTION_INTERVAL;
    for (const [id, listener] of this.#listening) {
      const outline = await tables.outline(id);
      if (!outline.ok || clock.now() - outline.value.updatedAt < TIME_TO_ABANDON || listener.hasClients) continue;
      await this.#ports.release(id);
      await tables.reload(id);
    }
  }

  async #takeOver(table: TableId, port: number): Promise<void> {
    await this.#clearLeftovers(table);
    const isOpen =
      (await this.#listen(table, port)) ||
      (await this.#listenOnFreePort(table, (other) => this.#ports.move(table, other)));
    if (isOpen) await this.#services.tables.reload(table);
  }

  /** The clients of a server that went down cannot come back. Only their seats in a game under way are kept. */
  async #clearLeftovers(table: TableId): Promise<void> {
    const { tables, random } = this.#services;
    const outline = await tables.outline(table);
    for (const person of outline.ok ? outline.value.classicMembers : []) {
      await tables.submit(table, { person, classic: true }, newId(random), { type: "leave" });
    }
  }

  async #listenOnFreePort(table: TableId, claim: (port: number) => Promise<boolean>): Promise<boolean> {
    const taken = new Set((await this.#ports.all()).map(({ port }) => port));
    const { from, to } = this.#settings.range;
    for (let port = from; port <= to; port++) {
      if (taken.has(port) || !(await this.#listen(table, port))) continue;
      if (await claim(port)) return true;
      this.#retire(table);
    }
    return false;
  }

  async #listen(table: TableId, port: number): Promise<boolean> {
    const outline = await this.#services.tables.outline(table);
    if (!outline.ok) return false;
    const { game, language = "en" } = outline.value.setup;
    const protocol = protocolOf(game);
    if (!protocol) return false;
    const listener = new Listener(this.#services, table, protocol, MESSAGES[language]);
    const isListening = await listener.listen(port, this.#settings.address);
    if (isListening) this.#listening.set(table, listener);
    return isListening;
  }

  #retire(table: TableId): void {
    const listener = this.#listening.get(table);
    if (!listener) return;
    this.#listening.delete(table);
    this.#retired.add(listener);
    void listener.retire().then(() => this.#retired.delete(listener));
  }
}
