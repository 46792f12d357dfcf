import { renderUnicodeCompact } from "uqr";
import { SECOND } from "../lib/duration.ts";
import type { RunningServer } from "./running-server.ts";

/** After this, a store or a client that hangs no longer holds up the exit. */
const LONGEST_SHUTDOWN = 10 * SECOND;

export function announce({ localUrl, sharedUrls }: RunningServer): void {
  const [likeliest] = sharedUrls;
  const lines = [`Stolik is ready at ${localUrl}`];
  if (likeliest) {
    lines.push(
      "Others can join at:",
      ...sharedUrls.map((url) => `  ${url}`),
      "",
      renderUnicodeCompact(likeliest, { border: 2 }),
    );
  } else {
    lines.push("Only this computer can open it. To let in other devices on your network, add --lan.");
  }
  console.log(lines.join("\n"));
}

/** Windows has no SIGTERM: it sends SIGHUP when the console is closed, and SIGBREAK for Ctrl+Break. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, resolve);
  });
}

export async function shutDown(site: RunningServer): Promise<void> {
  setTimeout(() => process.exit(1), LONGEST_SHUTDOWN).unref();
  await site.stop();
}
