interface Share {
  readonly waiting: (() => void)[];
  running: number;
  /** Milliseconds for which its tasks have held a slot, counted on from where the others stood when it arrived. */
  used: number;
}

/** Runs a few tasks at a time, and divides the time equally among those who have any, however many each has. */
export class FairQueue {
  readonly #slots: number;
  readonly #shares = new Map<string, Share>();
  #running = 0;

  constructor(slots: number) {
    this.#slots = slots;
  }

  get waiting(): number {
    let waiting = 0;
    for (const share of this.#shares.values()) waiting += share.waiting.length;
    return waiting;
  }

  /** How many tasks will start by the time that the last of this owner's has, if all take as long. */
  waitingBeside(owner: string): number {
    const own = this.#shares.get(owner)?.waiting.length ?? 0;
    let waiting = 0;
    for (const share of this.#shares.values()) waiting += Math.min(share.waiting.length, own + 1);
    return waiting;
  }

  async run<Value>(owner: string, task: () => Promise<Value>): Promise<Value> {
    const share = this.#shareOf(owner);
    await new Promise<void>((start) => {
      share.waiting.push(start);
      this.#startNext();
    });
    const startedAt = performance.now();
    try {
      return await task();
    } finally {
      share.used += performance.now() - startedAt;
      // The event loop turns first, so an owner who asks for one task after another keeps their place.
      setImmediate(() => this.#release(owner, share));
    }
  }

  /** Lets a few through in each turn of the event loop. Sockets are read in between, so a burst holds up nobody's move. */
  waitTurn(owner: string): Promise<void> {
    return this.run(owner, async () => {});
  }

  #shareOf(owner: string): Share {
    const known = this.#shares.get(owner);
    if (known) return known;
    const others = [...this.#shares.values()].map(({ used }) => used);
    const share: Share = { waiting: [], running: 0, used: others.length > 0 ? Math.min(...others) : 0 };
    this.#shares.set(owner, share);
    return share;
  }

  #release(owner: string, share: Share): void {
    this.#running--;
    share.running--;
    if (share.running === 0 && share.waiting.length === 0) this.#shares.delete(owner);
    this.#startNext();
  }

  #startNext(): void {
    if (this.#running === this.#slots) return;
    let next: Share | undefined;
    for (const share of this.#shares.values()) {
      if (share.waiting.length > 0 && (!next || comesBefore(share, next))) next = share;
    }
    if (!next) return;
    this.#running++;
    next.running++;
    next.waiting.shift()?.();
  }
}

function comesBefore(one: Share, other: Share): boolean {
  return one.running === other.running ? one.used < other.used : one.running < other.running;
}
