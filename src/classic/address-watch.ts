import type { TableId } from "../lib/ids.ts";
import type { ClassicTables } from "./port-context.ts";
import type { PortStore } from "./port-leases.ts";

/** Keeps the addresses that this node's pages show in step with the store, whichever node has changed them. */
export class AddressWatch {
  readonly #tables: ClassicTables;
  readonly #ports: Pick<PortStore, "all">;
  #known = new Map<TableId, string | undefined>();

  constructor(tables: ClassicTables, ports: Pick<PortStore, "all">) {
    this.#tables = tables;
    this.#ports = ports;
  }

  async check(): Promise<void> {
    const before = this.#known;
    const now = new Map((await this.#ports.all()).map(({ table, address }) => [table, address]));
    this.#known = now;
    for (const table of new Set([...before.keys(), ...now.keys()])) {
      if (before.get(table) !== now.get(table)) await this.#tables.reload(table);
    }
  }
}
