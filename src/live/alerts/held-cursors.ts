import { setImmediate } from "node:timers/promises";
import type { LogId } from "../../lib/ids.ts";
import { type AlertCursor, cursorKey, MOST_CURSORS_CLAIMED } from "../../store/alert-cursors.ts";
import type { Services } from "../services.ts";

/** The cursors that this node has leased. It holds each until it is saved, so a store that fails repeats no alert. */
export class HeldCursors {
  readonly #services: Services;
  readonly #held = new Map<string, AlertCursor>();
  readonly #unsaved: AlertCursor[] = [];
  #saving: Promise<void> | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  async claim(logs: readonly LogId[] | "all"): Promise<AlertCursor[]> {
    const { store, clock } = this.#services;
    if (this.#held.size > 0) await store.alertCursors.renew([...this.#held.values()], clock.now());
    const claimed = await store.alertCursors.claim(clock.now(), logs);
    for (const cursor of claimed) this.#held.set(cursorKey(cursor), cursor);
    return claimed;
  }

  /** Saved by the next `save`. */
  release(cursor: AlertCursor): void {
    this.#unsaved.push(cursor);
  }

  /** Never rejects: what could not be saved waits for the next call. */
  save(): Promise<void> {
    this.#saving ??= this.#saveAll();
    return this.#saving;
  }

  async #saveAll(): Promise<void> {
    // Answers that come in together share a write.
    await setImmediate();
    try {
      while (this.#unsaved.length > 0) {
        const cursors = this.#unsaved.slice(0, MOST_CURSORS_CLAIMED);
        await this.#services.store.alertCursors.release(cursors);
        this.#unsaved.splice(0, cursors.length);
        for (const cursor of cursors) this.#held.delete(cursorKey(cursor));
      }
    } catch (err) {
      this.#services.logger.warn({ err }, "alerts were not recorded");
    }
    this.#saving = undefined;
  }
}
