import { PING_INTERVAL } from "../../api/socket.ts";
import { MINUTE, SECOND } from "../../lib/duration.ts";
import type { LogId, PersonId } from "../../lib/ids.ts";
import type { Look } from "../../store/presence.ts";
import type { Services } from "../services.ts";

export type { Look };

/** A page says with each ping that it is looked at. One ping may be lost. */
export const LOOK_LIFETIME = 2 * PING_INTERVAL + SECOND;
const KEPT_FOR = MINUTE;

/** Who has a log's page in front of them, or lately had, on any node. Being connected is not enough. */
export class Looks {
  readonly #services: Pick<Services, "store" | "clock">;
  readonly #here = new Set<Look>();
  #hasPublished = false;

  constructor(services: Pick<Services, "store" | "clock">) {
    this.#services = services;
  }

  /** Gives the function by which one connection says whether it is looked at. */
  reporterFor(log: LogId, person: PersonId): (isLooking: boolean) => void {
    const look: Look = { log, person, at: 0, hasEnded: true };
    return (isLooking) => {
      const now = this.#services.clock.now();
      const hasLasted = !look.hasEnded && now - look.at < LOOK_LIFETIME;
      if (isLooking || hasLasted) look.at = now;
      look.hasEnded = !isLooking;
      if (isLooking) this.#here.add(look);
    };
  }

  forgetOld(): void {
    const since = this.#services.clock.now() - KEPT_FOR;
    for (const look of this.#here) if (look.at < since) this.#here.delete(look);
  }

  /** In a cluster: tells the other nodes of subscribers' looks. */
  async publish(): Promise<void> {
    const { presence, subscriptions } = this.#services.store;
    if (!presence || (this.#here.size === 0 && !this.#hasPublished)) return;
    const subscribers = await subscriptions.subscribersAmong([...this.#here].map(({ person }) => person));
    const looks = [...this.#here].filter(({ person }) => subscribers.has(person));
    if (looks.length > 0 || this.#hasPublished) await presence.publishLooks(looks);
    this.#hasPublished = looks.length > 0;
  }

  async byPerson(): Promise<Map<PersonId, Look[]>> {
    const elsewhere = (await this.#services.store.presence?.looksElsewhere()) ?? [];
    const found = new Map<PersonId, Look[]>();
    for (const look of [...this.#here, ...elsewhere]) found.set(look.person, [...(found.get(look.person) ?? []), look]);
    return found;
  }
}
