import { expect } from "vitest";
import { range } from "../../src/lib/list.ts";
import { DEFAULT_RATE_LIMIT } from "../../src/server/limits.ts";
import { browserTest, startGame } from "../support/browser.ts";
import { startMatch } from "../support/client.ts";
import { freezeDate, startTestSite } from "../support/site.ts";

const BROWSERS = 300;

/** What real browsers ask for on a first visit, up to sitting at a running Crossword table. */
async function requestsOfOneBrowser() {
  const { url, app } = await startTestSite();
  const paths: string[] = [];
  app.http.server.prependListener("request", ({ url = "", headers }) => {
    if (headers["user-agent"]?.includes("Mozilla")) paths.push(url);
  });
  const { players } = await startGame(url, { game: "crossword" }, [{}, null]);
  await players[0].page.waitForLoadState("networkidle");
  const files = paths.filter((path) => !path.startsWith("/api/"));
  return { files, calls: paths.length - files.length };
}

browserTest(
  "a school of 300 browsers behind one address arrives and plays at once, at the default limits",
  async () => {
    const { files, calls } = await requestsOfOneBrowser();
    expect(files.length).toBeGreaterThan(5);
    // All in one window of the limits, however slow this computer is.
    freezeDate();
    const { url, app } = await startTestSite({ rateLimit: DEFAULT_RATE_LIMIT });
    const statuses = new Set<number>();
    for (const _ of range(BROWSERS)) {
      const paths = [...files, ...range(calls).map(() => "/api/site")];
      const answers = await Promise.all(paths.map((path) => app.http.inject({ method: "HEAD", url: path })));
      for (const { statusCode } of answers) statuses.add(statusCode);
    }
    expect([...statuses]).toEqual([200]);

    const matches = await Promise.all(range(BROWSERS / 2).map(() => startMatch([url, url], { game: "crossword" })));
    const pupils = matches.flatMap(({ players }) => players);
    expect(pupils.filter(({ denied }) => denied)).toEqual([]);
    const movers = pupils.filter(({ isMyTurn }) => isMyTurn);
    expect(await Promise.all(movers.map((pupil) => pupil.move({ type: "pass" })))).toEqual(
      matches.map(() => undefined),
    );
  },
);
