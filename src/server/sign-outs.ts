import type { DeviceId } from "../lib/ids.ts";
import type { Devices } from "../store/devices.ts";

interface DeviceConnection {
  readonly device: DeviceId | undefined;
  signOut(): void;
}

/** Closes the connections of devices that have been signed out, by this node or by any other process. */
export class SignOutWatch {
  readonly #devices: Devices;
  readonly #connections: Iterable<DeviceConnection>;
  #signOutsSeen: number | undefined;

  constructor(devices: Devices, connections: Iterable<DeviceConnection>) {
    this.#devices = devices;
    this.#connections = connections;
  }

  /** Reads one number, unless someone has been signed out since the last check. */
  async check(): Promise<void> {
    const signOuts = await this.#devices.countSignOuts();
    if (signOuts === this.#signOutsSeen) return;
    this.#signOutsSeen = signOuts;
    try {
      await this.#closeSignedOut();
    } catch (error) {
      this.#signOutsSeen = undefined;
      throw error;
    }
  }

  async #closeSignedOut(): Promise<void> {
    const asked = new Set([...this.#connections].flatMap(({ device }) => device ?? []));
    for (const { id } of await this.#devices.find([...asked])) asked.delete(id);
    for (const connection of this.#connections) {
      if (connection.device !== undefined && asked.has(connection.device)) connection.signOut();
    }
  }
}
