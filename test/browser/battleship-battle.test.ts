import { expect } from "vitest";
import { CLASSIC_FLEET, cell, TOUCHING_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import { writeCell } from "../../src/games/battleship/grid.ts";
import { SECOND } from "../../src/lib/duration.ts";
import {
  announcements,
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  gameOver,
  PHONE,
  SCREENS,
  spectate,
  startGame,
  touchDrag,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { startTestSite } from "../support/site.ts";
import {
  BRUNOS,
  button,
  CLASSIC,
  draftShips,
  expectFitsPhones,
  expectSquare,
  expectText,
  labelsOf,
  MINE,
  mastsOf,
  mastsShown,
  square,
  tap,
  tapToFire,
} from "./battleship.testing.ts";

const FIVE_SHIPS = { game: "battleship", settings: { fleet: "fiveShips" } } as const;

browserTest("a finger aims before it fires, and a sunk ship is struck out and ringed with water", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, CLASSIC, [PHONE, null]);
  const { page } = players[0];
  const target = (name: string) => square(page, name, BRUNOS);
  for (const player of players) await player.move(id, { type: "place", ships: CLASSIC_FLEET });

  await expectText(page, ".battleship-report", "Tap a square to aim");
  await expectFitsPhones(page, ["[role=grid]", ".battleship-fleet-list", ".battleship-fire"]);
  expect((await boxOf(target("A1"))).width).toBeGreaterThan(30);

  // Neither stray taps nor a slide fire.
  await tap(target("J10"));
  await tap(target("J9"));
  const fire = await centreOf(page.locator(".battleship-fire"));
  await touchDrag(page, await centreOf(target("J9")), await centreOf(target("E3")));
  // At once, while Chrome would still be busy with a fling.
  await page.touchscreen.tap(fire.x, fire.y);
  await expectSquare(page, "E3", BRUNOS, "hit, last shot");
  await expectSquare(page, "J9", BRUNOS, "not fired at");

  await tapToFire(page, "F3");
  await expectSquare(page, "E3", BRUNOS, "destroyer, sunk");
  expect((await labelsOf(page, BRUNOS)).filter((label) => label.endsWith("known water"))).toHaveLength(10);
  const struckOut = page.locator(`[aria-label="${BRUNOS}: ships"] li:has(.battleship-strike)`);
  expect(await struckOut.allTextContents()).toEqual(["destroyer (2 squares): sunk"]);
  await tap(target("D2"));
  await expectText(page, ".battleship-report", "D2 touches a sunk ship");

  await tapToFire(page, "A1");
  await tapToFire(page, "J10");
  const shapes = ["miss", "hit", "sunk"].map((kind) => page.locator(`[data-kind=${kind}]`).first().getAttribute("d"));
  expect(new Set(await Promise.all(shapes)).size).toBe(3);
  await expectAccessible(page);

  await tap(page.locator(`[aria-label="Enlarge: ${MINE}"]`));
  await expect.poll(async () => (await boxOf(square(page, "A1"))).width).toBeGreaterThan(30);
});

browserTest("a phone plays a game to its end, with a spectator from midway", async () => {
  const { url } = await startServer();
  const table = await startGame(url, FIVE_SHIPS, [PHONE, null]);
  const [{ page }, bruno] = table.players;

  await bruno.move(table.id, { type: "place", ships: TOUCHING_FLEET });
  await button(page, "Ready").tap();
  await expectText(page, ".battleship-report", "Tap a square to aim");
  const adasMasts = await mastsShown(page, MINE);
  expect(adasMasts).toHaveLength(17);
  for (const name of ["A5", "B5", "J10"]) await tapToFire(page, name);

  const { page: watching } = await spectate(url, table, { screen: SCREENS.phone });
  await expectSquare(watching, "J10", BRUNOS, "miss, last shot");
  expect(await mastsShown(watching, BRUNOS)).toEqual(["A5", "B5"]);
  expect(await mastsShown(watching, "Ada’s fleet")).toEqual([]);
  await watching.keyboard.press("ArrowLeft");
  await expectSquare(watching, "J10", BRUNOS, "not fired at");
  await watching.keyboard.press("End");

  const water = (await labelsOf(page)).findIndex((label) => label.endsWith("not fired at"));
  await bruno.move(table.id, { type: "shoot", cell: water });
  await expect.poll(() => announcements(page)).toContain(`Bruno fires at ${writeCell(water)}: miss.`);

  for (const name of mastsOf(TOUCHING_FLEET.slice(0, -1))) await tapToFire(page, name);
  await Promise.all([gameOver(page), gameOver(watching)]);
  await expectText(page, ".result", "Ada sank the whole fleet in 18 shots.");
  await expect.poll(() => mastsShown(watching, "Ada’s fleet")).toEqual(adasMasts);
  expect(await mastsShown(watching, BRUNOS)).toEqual(mastsOf(TOUCHING_FLEET));
});

browserTest("the review draws the chances before a shot, and the best one", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, CLASSIC, [null, null]);
  const [ada, bruno] = players;
  for (const player of players) await player.move(id, { type: "place", ships: CLASSIC_FLEET });
  for (const name of ["A1", "J10"]) await ada.move(id, { type: "shoot", cell: cell(name) });
  await bruno.send(id, { type: "resign" });

  await ada.open(`t/${id}`);
  const { page } = ada;
  await page.locator(".result .button", { hasText: "Review" }).click();
  await page.locator(".move", { hasText: "J10" }).click();
  await expect.poll(() => square(page, "J10", BRUNOS).getAttribute("aria-label")).toMatch(/% chance, shot fired$/);
  await expectSquare(page, "B2", BRUNOS, "not fired at, 0% chance");
  const best = (await labelsOf(page, BRUNOS)).filter((label) => label.endsWith("best shot"));
  expect(best).toEqual([expect.stringMatching(/^(B1|A2), /)]);
  expect(await page.locator(".battleship-chances text").count()).toBe(99);
  await expectAccessible(page);
});

browserTest("the keyboard alone places a fleet and wins, and each move is spoken", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, FIVE_SHIPS, [{}, null]);
  const [{ page }, bruno] = players;
  async function press(keys: string) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  }
  async function tabTo(selector: string, key = "Tab") {
    while ((await page.locator(`${selector}:focus`).count()) === 0) await press(key);
  }
  const expectSpoken = (words: string) => expect.poll(() => announcements(page)).toContain(words);

  await tabTo(".battleship-tools :nth-child(3)");
  await press("Enter");
  await expectSpoken("Next: carrier (5 squares).");
  await tabTo("[role=grid] button", "Shift+Tab");
  await press("Enter ArrowDown Space r c 4 r Enter e 5 Enter g 4 Enter");
  await expectSpoken("destroyer, G4 to H4.");
  await press("Enter ArrowLeft ArrowLeft");
  await expectSpoken("destroyer, E4 to F4. The destroyer at E4 overlaps the cruiser at C4. Move one of them.");
  await press("Escape");
  await expectSquare(page, "H4", MINE, "destroyer, G4 to H4");
  await press("h Enter j 9 r Enter");
  await expect
    .poll(() => draftShips(page))
    .toEqual([
      "carrier, A1 to E1",
      "battleship, A2 to A5",
      "cruiser, C4 to E4",
      "cruiser, E5 to G5",
      "destroyer, J8 to J9",
    ]);

  await bruno.move(id, { type: "place", ships: TOUCHING_FLEET });
  await tabTo(".battleship-tools .primary");
  await press("Enter");
  await expectText(page, ".battleship-report", "to fire");
  await press("j 1 0 Enter");
  await expectSpoken("You fire at J10: miss.");
  await press("ArrowLeft Enter");
  await expectSpoken("You cannot fire just yet.");
  for (const name of ["J8", "J9", "H8"]) await bruno.move(id, { type: "shoot", cell: cell(name) });
  await expectSpoken("Bruno fires at J9: destroyer sunk.");
  await expectText(page, ".battleship-report", "Bruno:J8 hit J9 sunk H8 miss");

  for (const name of mastsOf(TOUCHING_FLEET)) {
    await press(`${[...name].join(" ")} Enter`);
    await expect.poll(() => square(page, name, BRUNOS).getAttribute("aria-label")).toContain("last shot");
  }
  await gameOver(page);
  await expectSpoken("You fire at E1: carrier sunk.");
  expect(await labelsOf(page, BRUNOS)).not.toContainEqual(expect.stringContaining("known water"));
});

browserTest("a shot shows as pending, is taken back if refused, and a flag fall shows the fleets", async () => {
  const { url, clock } = await startTestSite();
  const { id, players } = await startGame(url, { ...CLASSIC, clock: { kind: "bank", seconds: 60 } }, [null, null]);
  const [ada] = players;
  for (const player of players) await player.move(id, { type: "place", ships: CLASSIC_FLEET });

  const heldShots: (() => void)[] = [];
  await ada.context.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (String(message).includes("shoot")) heldShots.push(() => server.send(message));
      else server.send(message);
    });
  });
  await ada.open(`t/${id}`);
  const { page } = ada;
  await square(page, "C8", BRUNOS).click();
  await expectSquare(page, "C8", BRUNOS, "not fired at, firing");
  expect(await page.locator("[data-kind=pending]").evaluate((sign) => sign.getAnimations().length)).toBe(0);

  // Another tab of Ada's gets in first.
  await ada.move(id, { type: "shoot", cell: cell("J10") });
  await expect.poll(() => heldShots).not.toEqual([]);
  for (const deliver of heldShots) deliver();
  await page.locator(".toast").waitFor();
  await expectSquare(page, "C8", BRUNOS, "not fired at");

  expect(await mastsShown(page, BRUNOS)).toEqual([]);
  clock.advance(61 * SECOND);
  await expect.poll(() => mastsShown(page, BRUNOS)).toEqual(mastsOf(CLASSIC_FLEET));
  await expectText(page, ".result", "Bruno ran out of time.");
});
