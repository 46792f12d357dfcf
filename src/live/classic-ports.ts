import type { TableId } from "../lib/ids.ts";
import type { Result } from "../lib/result.ts";
import type { LogListener } from "../log/live-log.ts";
import type { LogView } from "../log/stored-log.ts";
import type { Ports } from "../store/ports.ts";
import type { Plan } from "../table/opening.ts";
import type { Setup } from "../table/setup.ts";
import type { TableTypes } from "./table-kind.ts";

/** What the TCP gateways offer to someone who opens a table for classic clients. */
export interface ClassicPorts {
  /** Fits a plan to its game's protocol, or refuses with `notClassicRules` what the protocol cannot say. */
  setupFor(plan: Plan): Result<Setup>;
  /** Gives a new table a port and listens on it, or refuses with `noClassicPort`. */
  open(table: TableId): Promise<Result<unknown>>;
}

/** Where classic clients reach each table in memory. Whoever changes a port reloads its table. */
export class ClassicAddresses implements LogListener<TableTypes> {
  readonly #ports: Ports;
  readonly #addresses = new Map<TableId, string | undefined>();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  of(table: TableId): string | undefined {
    return this.#addresses.get(table);
  }

  async onLoad({ id, state }: LogView<TableTypes>): Promise<void> {
    if (state.setup.classic) this.#addresses.set(id, await this.#ports.addressOf(id));
  }

  onUnload(id: TableId): void {
    this.#addresses.delete(id);
  }
}
