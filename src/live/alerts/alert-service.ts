import { setImmediate, setTimeout } from "node:timers/promises";
import * as v from "valibot";
import type { PushMessage } from "../../api/push.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../lib/duration.ts";
import { groupIdSchema, type LogId, type PersonId, tableIdSchema, tournamentIdSchema } from "../../lib/ids.ts";
import { ok, type Result } from "../../lib/result.ts";
import type { LogEngine } from "../../log/engine.ts";
import { type AlertCursor, MOST_CURSORS_CLAIMED } from "../../store/alert-cursors.ts";
import type { Subscription } from "../../store/subscriptions.ts";
import { GROUP_KIND, type GroupTypes } from "../group-kind.ts";
import type { Services } from "../services.ts";
import { TABLE_KIND, type TableTypes } from "../table-kind.ts";
import { tablesWaitingFor } from "../table-lists.ts";
import type { TournamentTypes } from "../tournament-kind.ts";
import { type Alert, groupAlerts, tableAlerts, tournamentAlerts } from "./alerts.ts";
import { HeldCursors } from "./held-cursors.ts";
import { type Look, Looks } from "./looks.ts";
import { nextStep, type Step } from "./next-step.ts";
import { type Delivery, PushSender, type PushSettings } from "./push-sender.ts";
import { wordAlert } from "./words.ts";

/** Between these, a sweep asks only about the logs that this node has written. */
const FULL_SWEEP_INTERVAL = 5 * SECOND;
/** What one sweep leaves, the next full one finds. */
const MOST_BATCHES = 10;
const FIRST_RETRY = 2 * SECOND;
const SLOWEST_RETRY = HOUR;
/** About a day of them. */
const MOST_FAILURES = 33;
const LONGEST_LIFETIME = 7 * DAY;
const TIME_TO_FINISH = 2 * SECOND;

const noticedSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.union([v.number(), v.literal("done")])));

export interface Engines {
  readonly tables: LogEngine<TableTypes>;
  readonly groups: LogEngine<GroupTypes>;
  readonly tournaments: LogEngine<TournamentTypes>;
}

interface Reading {
  readonly seq: number;
  readonly changedAt: number;
  readonly alerts: readonly Alert[];
}

/** Brings each subscription up to date with its person's logs. No command ever waits for it. */
export class AlertService {
  readonly looks: Looks;
  readonly sender: PushSender;
  readonly #engines: Engines;
  readonly #services: Services;
  readonly #cursors: HeldCursors;
  readonly #changed = new Set<LogId>();
  readonly #deliveries = new Set<Promise<void>>();
  #hasSubscribers = false;
  #fullSweepAt = 0;

  constructor(engines: Engines, services: Services, settings: PushSettings) {
    this.#engines = engines;
    this.#services = services;
    this.#cursors = new HeldCursors(services);
    this.looks = new Looks(services);
    this.sender = new PushSender(services.store.subscriptions, settings);
    const onEntries = ({ id }: { readonly id: LogId }, _entries: unknown, isOwn: boolean): void => {
      if (this.#hasSubscribers && isOwn) this.#changed.add(id);
    };
    for (const engine of [engines.tables, engines.groups, engines.tournaments]) engine.addListener({ onEntries });
  }

  /** Starts whatever deliveries are due, and does not wait for their answers. */
  async sweep(): Promise<void> {
    const { store, clock } = this.#services;
    const hadSubscribers = this.#hasSubscribers;
    const isFull = !hadSubscribers || clock.now() >= this.#fullSweepAt;
    if (clock.now() >= this.#fullSweepAt) {
      this.#fullSweepAt = clock.now() + FULL_SWEEP_INTERVAL;
      this.looks.forgetOld();
    }
    this.#hasSubscribers = await store.subscriptions.exist();
    if (!this.#hasSubscribers && !hadSubscribers) return;

    const logs = isFull ? "all" : [...this.#changed];
    this.#changed.clear();
    for (let batch = 0; batch < MOST_BATCHES; batch++) {
      await this.looks.publish();
      const cursors = await this.#cursors.claim(logs);
      if (cursors.length > 0) await this.#advanceAll(cursors);
      await this.#cursors.save();
      if (cursors.length < MOST_CURSORS_CLAIMED) break;
    }
  }

  /** Settles once every push that is under way has been answered and recorded. */
  async delivered(): Promise<void> {
    await Promise.all(this.#deliveries);
  }

  /** What is broken off is sent again, by another node or after the restart. */
  async close(): Promise<void> {
    await Promise.race([this.delivered(), setTimeout(TIME_TO_FINISH, undefined, { ref: false })]);
    this.sender.stop();
    await this.delivered();
  }

  async #advanceAll(cursors: readonly AlertCursor[]): Promise<void> {
    const waiting = [...cursors];
    try {
      const subscriptions = await this.#services.store.subscriptions.withIds(cursors.map((one) => one.subscription));
      const looks = await this.looks.byPerson();
      for (const cursor of cursors) {
        const subscription = subscriptions.get(cursor.subscription);
        if (subscription) await this.#advance(cursor, subscription, looks.get(subscription.person) ?? []);
        else await this.#drop(cursor, null);
        waiting.shift();
        // Moves are read between turns of the event loop.
        await setImmediate();
      }
    } finally {
      for (const cursor of waiting) this.#cursors.release(cursor);
    }
  }

  /** For a cursor whose subscription has gone, or whose log cannot be read: nothing is due until the log grows. */
  async #drop(cursor: AlertCursor, dueAt: number | null): Promise<void> {
    const heads = await this.#services.store.logs.heads([cursor.log_id]);
    this.#cursors.release({ ...cursor, seq: heads.get(cursor.log_id) ?? cursor.seq, due_at: dueAt });
  }

  async #advance(cursor: AlertCursor, subscription: Subscription, looks: readonly Look[]): Promise<void> {
    const { clock } = this.#services;
    const reading = await this.#read(cursor, subscription.person);
    if (!reading.ok)
      return this.#drop(cursor, reading.refusal.code === "unavailable" ? clock.now() + FIRST_RETRY : null);
    const { seq, changedAt } = reading.value;
    const step = nextStep({
      alerts: await this.#withoutBlocked(reading.value.alerts, subscription.person),
      noticed: v.parse(noticedSchema, cursor.noticed),
      changedAt,
      subscription,
      now: clock.now(),
      looksAt: ({ alsoShownAt }) => looks.filter(({ log }) => log === cursor.log_id || log === alsoShownAt),
    });
    const advanced = { ...cursor, seq, noticed: JSON.stringify(step.noticed), due_at: step.dueAt ?? null };
    if (!step.send) return this.#cursors.release(step.dueAt ? advanced : { ...advanced, failures: 0 });

    const delivery = this.#deliver(advanced, subscription, step.send, step).finally(() => {
      this.#deliveries.delete(delivery);
    });
    this.#deliveries.add(delivery);
  }

  #read({ log_id, kind }: AlertCursor, person: PersonId): Promise<Result<Reading>> {
    const { tables, groups, tournaments } = this.#engines;
    const reading = ({ seq, at }: { seq: number; at: number }, alerts: Alert[]): Result<Reading> =>
      ok({ seq, changedAt: at, alerts });
    if (kind === TABLE_KIND.name) {
      const table = tables.get(v.parse(tableIdSchema, log_id));
      return table.read(({ id, state }, { now }) => reading(state, tableAlerts(id, state, person, now)));
    }
    if (kind === GROUP_KIND.name) {
      const group = groups.get(v.parse(groupIdSchema, log_id));
      return group.read(({ id, state }) => reading(state, groupAlerts(id, state, person)));
    }
    const tournament = tournaments.get(v.parse(tournamentIdSchema, log_id));
    return tournament.read(({ id, state }) => reading(state, tournamentAlerts(id, state, person)));
  }

  async #withoutBlocked(alerts: readonly Alert[], person: PersonId): Promise<readonly Alert[]> {
    if (!alerts.some(({ sender }) => sender)) return alerts;
    const blocked = await this.#services.store.blocks.madeBy(person);
    return alerts.filter(({ sender }) => !sender || !blocked.has(sender));
  }

  /** Never rejects. */
  async #deliver(cursor: AlertCursor, subscription: Subscription, alert: Alert, step: Step): Promise<void> {
    const { clock, logger } = this.#services;
    const delivery = await this.#push(subscription, alert).catch(
      (error: unknown): Delivery => ({ outcome: "failed", reason: String(error) }),
    );
    // The rest of an endpoint is a secret.
    if ("reason" in delivery)
      logger.warn({ host: URL.parse(subscription.endpoint)?.host, ...delivery }, "a push failed");

    const { failures } = cursor;
    if (delivery.outcome === "busy") {
      this.#cursors.release({ ...cursor, due_at: clock.now() + FIRST_RETRY });
    } else if (delivery.outcome === "failed" && failures < MOST_FAILURES) {
      const wait = delivery.rest ?? Math.min(FIRST_RETRY * 2 ** failures, SLOWEST_RETRY);
      this.#cursors.release({ ...cursor, failures: failures + 1, due_at: clock.now() + wait });
    } else {
      this.#cursors.release({ ...cursor, failures: 0, noticed: JSON.stringify(step.afterSending) });
    }
    await this.#cursors.save();
  }

  async #push(subscription: Subscription, alert: Alert): Promise<Delivery> {
    const { store, clock } = this.#services;
    const { person, language } = subscription;
    const message: PushMessage = {
      kind: alert.kind,
      ...wordAlert(alert, language, clock.now()),
      language,
      path: `${alert.path}?as=${person}`,
      id: alert.key,
      waiting: (await tablesWaitingFor(store, person)).length,
    };
    const lifetime = alert.headline.type === "deadline" ? alert.headline.at - clock.now() : LONGEST_LIFETIME;
    const delivery = await this.sender.send(subscription, message, Math.max(lifetime, MINUTE));
    if (delivery.outcome === "gone") await store.subscriptions.remove(person, subscription.endpoint);
    if (delivery.outcome === "failed" && delivery.rest) {
      await store.subscriptions.postpone(subscription.id, clock.now() + delivery.rest);
    }
    return delivery;
  }
}
