const BAR_WIDTH = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\u001b[K";

interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Shows a bar while `work` runs, if a person is watching. `work` calls `advance` after each of its `total` steps. */
export function withProgressBar<Value>(
  total: number,
  work: (advance: () => void) => Value,
  terminal: Terminal = process.stderr,
): Value {
  if (!terminal.isTTY) return work(() => {});
  const start = performance.now();
  let drawnAt = start;
  let done = 0;

  function draw(): void {
    drawnAt = performance.now();
    const bar = "#".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const secondsLeft = Math.ceil((((drawnAt - start) / done) * (total - done)) / 1000);
    terminal.write(`${CLEAR_LINE}[${bar}] ${done}/${total}${done > 0 ? `, ${secondsLeft} s left` : ""}`);
  }

  draw();
  try {
    return work(() => {
      done++;
      if (done === total || performance.now() - drawnAt >= REDRAW_MILLISECONDS) draw();
    });
  } finally {
    terminal.write(CLEAR_LINE);
  }
}
