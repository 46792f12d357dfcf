import { expect, test } from "vitest";
import { KEY_HEADER } from "../src/api/http.ts";
import { parseFleet } from "../src/games/battleship/fleet-string.ts";
import type { CrosswordState } from "../src/games/crossword/state.ts";
import { type Random, seededRandom } from "../src/lib/random.ts";
import { type Connection, Person } from "./support/client.ts";
import { startTestSite } from "./support/site.ts";

// Each test plays two games on the real server that differ only in what the second player keeps secret, and
// compares every byte that anyone else is sent.

const KEY_LETTER_COUNT = 62;
const RACK = 7;
const METRICS_TOKEN = "metrics-token";

/** Ids, keys and the first player's rack are the same in both worlds; every later draw differs. */
function dealer(world: number): Random {
  const [shared, secret] = [seededRandom(1), seededRandom(100 + world)];
  let draws = 0;
  return (bound) => (bound === KEY_LETTER_COUNT || draws++ < RACK ? shared(bound) : secret(bound));
}

function fleet(...rows: string[]) {
  const parsed = parseFleet(rows.join("0000000000").padEnd(100, "0"), "classic");
  return parsed.ok ? parsed.value : expect.unreachable();
}

const FLEETS = [fleet("2222022200", "2220220220", "2202020202"), fleet("2222002220", "2202020202", "0220220222")];

type Play = (ola: Connection, jan: Connection, world: number) => Promise<void>;

async function inTurn(player: Connection, action: unknown) {
  await player.until(() => player.isMyTurn);
  expect(await player.move(action)).toBeUndefined();
}

const PLAYS: Record<"crossword" | "battleship", Play> = {
  async crossword(ola, jan) {
    await inTurn(ola, { type: "pass" });
    const state = jan.table.match?.state as CrosswordState;
    await inTurn(jan, { type: "exchange", tiles: state.players[1].rack.slice(0, 3) });
  },
  async battleship(ola, jan, world) {
    await inTurn(ola, { type: "place", ships: FLEETS[0] });
    await inTurn(jan, { type: "place", ships: FLEETS[world] });
    for (const cell of [0, 1, 2, 3, 99]) await inTurn(ola, { type: "shoot", cell });
  },
};

async function observe(game: keyof typeof PLAYS, world: number) {
  // The page names the site's address, which would otherwise differ by its port.
  const publicUrl = new URL("http://localhost/");
  const site = await startTestSite({ metricsToken: METRICS_TOKEN, publicUrl }, { random: dealer(world) });
  const [host, guest, stranger] = [await Person.arrive(site.url), await Person.arrive(site.url), new Person(site.url)];
  const { id, keys } = await host.create({ game, seats: 2, autoStart: true, clock: { kind: "perMove", seconds: 60 } });
  const ola = await host.watch(id);
  const spectator = await stranger.watch(id, keys.watch);
  await guest.send(id, { type: "join", name: "Jan", sit: true }, keys.invite);
  const jan = await guest.watch(id);
  await PLAYS[game](ola, jan, world);

  await ola.do({ type: "setOptions", options: { listed: true } });
  await ola.do({ type: "propose", proposal: { kind: "pause" } });
  await jan.do({ type: "answer", agree: true });
  await ola.move({ type: "nonsense" });
  await ola.do({ type: "resume" });
  await ola.move({ type: "exchange", tiles: "ŹŹ" });
  await ola.move({ type: "shoot", cell: 0 });
  await spectator.until(() => spectator.table.seq === ola.table.seq);

  // A reload, and a resume that claims to be someone who may see more.
  const seen = [ola, spectator, await host.watch(id), await stranger.watch(id, keys.watch)];
  for (const viewer of [1, "revealed", "replay"] as const) {
    const pretender = await stranger.watch(id, keys.watch);
    await pretender.close();
    pretender.rights.viewer = viewer;
    pretender.table.seq = 0;
    await pretender.open();
    seen.push(pretender);
  }

  const answers = [];
  const routes = [
    "GET api/tables",
    "GET api/games",
    `GET api/figures?game=${game}`,
    "GET api/site",
    `GET t/${id}`,
    `GET api/tables/${id}`,
    `GET api/tables/${id}?after=5`,
  ];
  for (const route of [...routes, `GET api/tables/${id}/record`, `POST api/tables/${id}/review`]) {
    const [method, path] = route.split(" ");
    for (const person of [host, stranger]) {
      const { status, text, headers } = await person.request(method, path, undefined, { [KEY_HEADER]: keys.watch });
      answers.push({ route, status, text, headers: [...headers].filter(([name]) => !/date|ratelimit/.test(name)) });
    }
  }

  const metrics = (await new Person(site.url, "", METRICS_TOKEN).request("GET", "metrics")).text;
  const log = site.logLines.join("");
  for (const secret of [host.token, guest.token, METRICS_TOKEN, keys.invite, keys.watch]) {
    expect(log + metrics).not.toContain(secret);
  }
  const outsiders = {
    // When presence is announced depends on real time; what it holds is checked by the schema.
    frames: seen.map(({ frames }) =>
      frames.filter((frame) => !frame.startsWith('{"type":"presence"')).map(withoutCommandIds),
    ),
    answers,
    logLines: site.logLines.map((line) => line.replace(/"time":"[^"]+"|127\.0\.0\.1:\d+/g, "")).sort(),
    metricNames: metrics.match(/^stolik_\S+/gm),
  };
  return { outsiders, insider: jan.entries };
}

/** The test's own clients pick these at random. */
function withoutCommandIds(frame: string) {
  return frame.replace(/"id":"[\w-]{36}"/, "");
}

test.each(["crossword", "battleship"] as const)("in %s, a secret changes no byte sent to anyone else", async (game) => {
  const [one, other] = [await observe(game, 0), await observe(game, 1)];
  expect(one.insider).not.toEqual(other.insider);
  expect(one.outsiders).toEqual(other.outsiders);
});

test("someone who came to watch is never sent the key that gives a seat", async () => {
  const { url } = await startTestSite();
  const [ola, ugo] = [await Person.arrive(url), await Person.arrive(url)];
  const { id, keys } = await ola.create();
  const watching = await ugo.watch(id, keys.watch);
  await watching.do({ type: "join", name: "Ugo" });
  expect(watching.frames.join() + JSON.stringify(await ugo.view(id))).not.toContain(keys.invite);
});
