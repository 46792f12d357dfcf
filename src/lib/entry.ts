/** A line of a log. `seq` counts from 1 with no gaps; `at` is site time, in milliseconds. */
export interface LogEntry<Event> {
  readonly seq: number;
  readonly at: number;
  readonly event: Event;
}

/** An entry on its way to the store and to watchers, who share its event's JSON. A redacted copy has none to share. */
class NewEntry<Event> implements LogEntry<Event> {
  readonly seq: number;
  readonly at: number;
  readonly event: Event;
  #json: string | undefined;

  constructor(seq: number, at: number, event: Event) {
    this.seq = seq;
    this.at = at;
    this.event = event;
  }

  eventJson(): string {
    this.#json ??= JSON.stringify(this.event);
    return this.#json;
  }
}

export function eventJson(entry: LogEntry<unknown>): string {
  return entry instanceof NewEntry ? entry.eventJson() : JSON.stringify(entry.event);
}

export function numbered<Event>(events: readonly Event[], afterSeq: number, at: number): LogEntry<Event>[] {
  return events.map((event, index) => new NewEntry(afterSeq + index + 1, at, event));
}
