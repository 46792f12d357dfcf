import type { Host } from "../host/host.ts";
import type { Services } from "../host/services.ts";
import type { TableId } from "../table/events.ts";

/** Keeps the addresses that this node's pages show in step with the store, whichever node has changed them. */
export class AddressWatch {
  readonly #host: Host;
  readonly #ports: Services["store"]["ports"];
  #known = new Map<TableId, string | undefined>();

  constructor(host: Host, { store }: Services) {
    this.#host = host;
    this.#ports = store.ports;
  }

  async check(): Promise<void> {
    const before = this.#known;
    const now = new Map((await this.#ports.all()).map(({ table, address }) => [table, address]));
    this.#known = now;
    for (const table of new Set([...before.keys(), ...now.keys()])) {
      if (before.get(table) !== now.get(table)) await this.#host.tables.get(table).reload();
    }
  }
}
