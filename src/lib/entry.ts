/** A line of a log. `seq` counts from 1 with no gaps; `at` is site time, in milliseconds. */
export interface LogEntry<Event> {
  readonly seq: number;
  readonly at: number;
  readonly event: Event;
}

export function numbered<Event>(events: readonly Event[], afterSeq: number, at: number): LogEntry<Event>[] {
  return events.map((event, index) => ({ seq: afterSeq + index + 1, at, event }));
}
