import type { Locator, Page } from "playwright-core";
import { describe, expect } from "vitest";
import { BENT_FLEET, CLASSIC_FLEET, cell, TOUCHING_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import { writeCell } from "../../src/games/battleship/grid.ts";
import { cellsOf, type Ship } from "../../src/games/battleship/ship.ts";
import { SECOND } from "../../src/lib/duration.ts";
import { portRange } from "../classic/wire.ts";
import {
  announcements,
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  expectOnOneScreen,
  gameOver,
  mouseDrag,
  newVisitor,
  PHONE,
  SCREENS,
  spectate,
  startGame,
  touchDrag,
} from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { startTestSite } from "../support/site.ts";

const CLASSIC = { game: "battleship", settings: {} } as const;
const FIVE_SHIPS = { game: "battleship", settings: { fleet: "fiveShips" } } as const;
const MINE = "Your fleet";
const BRUNOS = "Bruno’s fleet";

function gridOf(page: Page, fleet = MINE) {
  return page.locator(`[role=grid][aria-label="${fleet}"]`);
}

function square(page: Page, name: string, fleet = MINE) {
  return gridOf(page, fleet).locator("button").nth(cell(name));
}

function button(page: Page, name: string) {
  return page.locator(".stage .button", { hasText: name });
}

function labelsOf(page: Page, fleet = MINE) {
  return gridOf(page, fleet)
    .locator("button")
    .evaluateAll((squares) => squares.map((one) => one.getAttribute("aria-label") ?? ""));
}

/** As a screen reader is told of them while they are placed: "cruiser, B3 to D3". */
async function draftShips(page: Page) {
  await gridOf(page).waitFor();
  const contents = (await labelsOf(page)).map((label) => label.replace(/^\w+, /, ""));
  return [...new Set(contents)].filter((content) => content !== "water");
}

/** The squares of a grid in battle that are said to hold a ship. */
async function mastsShown(page: Page, fleet: string) {
  const masts = (await labelsOf(page, fleet)).filter((label) =>
    /carrier|battleship|cruiser|destroyer|boat/.test(label),
  );
  return masts.map((label) => label.split(",")[0]).sort();
}

function mastsOf(ships: Ship[]) {
  return ships.flatMap(cellsOf).map(writeCell).sort();
}

function expectSquare(page: Page, name: string, fleet: string, words: string) {
  return expect.poll(() => square(page, name, fleet).getAttribute("aria-label")).toBe(`${name}, ${words}`);
}

function expectText(page: Page, selector: string, words: string) {
  return expect.poll(() => page.locator(selector).textContent()).toContain(words);
}

async function offCentre(page: Page, name: string, share: number) {
  const { x, y, width, height } = await boxOf(square(page, name));
  return { x: x + width * (0.5 + share), y: y + height * (0.5 + share) };
}

async function expectFitsPhones(page: Page, parts: string[]) {
  for (const screen of [SCREENS.phone, SCREENS.smallPhone]) {
    await page.setViewportSize(screen);
    const found = await Promise.all(parts.map((part) => page.locator(part).all()));
    expect(found.map((all) => all.length)).not.toContain(0);
    await expectOnOneScreen(page, found.flat());
  }
}

/** One touch, with none of the waiting for animation frames that `Locator.tap` does. */
async function tap(part: Locator) {
  const { x, y } = await centreOf(part);
  await part.page().touchscreen.tap(x, y);
}

async function tapToFire(page: Page, name: string) {
  const target = square(page, name, BRUNOS);
  const { x, y } = await centreOf(target);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => target.getAttribute("aria-label")).toContain("last shot");
}

describe("bent ships", () => {
  const BENT = { game: "battleship", settings: { fleet: "bent" } } as const;

  browserTest("are laid mast by mast on a phone, survive a reload, and are shown when sunk", async () => {
    const { url } = await startTestSite();
    const { id, players } = await startGame(url, BENT, [PHONE, null]);
    const [{ page }, bruno] = players;
    expect(await draftShips(page)).toHaveLength(10);
    await button(page, "Clear").tap();
    for (const name of ["B2", "B3", "C4"]) await square(page, name).tap();
    await expectText(page, ".battleship-advice", "must share a side");
    await page.reload();
    await expectText(page, ".battleship-advice", "2 to go");
    for (const name of ["C3", "B4", "F2", "G2"]) await square(page, name).tap();
    await expectSquare(page, "C3", MINE, "battleship, B2 B3 C3 B4");
    await expectAccessible(page);
    await expectFitsPhones(page, [".battleship-water", ".battleship-tools .button"]);
    expect(await button(page, "Ready").isDisabled()).toBe(true);

    await button(page, "Fill").tap();
    await button(page, "Ready").tap();
    await bruno.move(id, { type: "place", ships: BENT_FLEET });
    await expectText(page, ".battleship-report", "Tap a square to aim");
    for (const name of ["A1", "B1", "C1", "A2"]) await tapToFire(page, name);
    expect(await mastsShown(page, BRUNOS)).toEqual(["A1", "A2", "B1", "C1"]);
    await expectSquare(page, "B3", BRUNOS, "known water");
  });

  browserTest("are laid by keyboard alone, from the notice of open fleets on", async () => {
    const { url } = await startTestSite();
    const { players } = await startGame(url, { ...BENT, settings: { fleet: "bent", openFleets: true } }, [{}, null]);
    const { page } = players[0];
    await button(page, "I accept").press("Enter");
    await page.locator("[role=grid] :focus").waitFor();
    await button(page, "Clear").press("Enter");
    await square(page, "A1").focus();
    for (const key of "Enter ArrowDown Enter ArrowRight Enter ArrowDown Enter".split(" "))
      await page.keyboard.press(key);
    await expect
      .poll(async () => (await announcements(page)).join())
      .toContain("battleship, A1 A2 B2 B3. Next: cruiser");
    await page.keyboard.press("Enter");
    await expectSquare(page, "A1", MINE, "water, free for this ship");
  });
});

describe("placing", () => {
  browserTest("a random legal fleet fits a phone, survives a reload, and can be shuffled", async () => {
    const { url } = await startTestSite();
    const { players } = await startGame(url, CLASSIC, [PHONE, null]);
    const { page } = players[0];

    const first = await draftShips(page);
    expect(first).toHaveLength(10);
    expect(await button(page, "Ready").isEnabled()).toBe(true);
    await expectFitsPhones(page, ["[role=grid]", ".battleship-unplaced", ".stage .button"]);
    await page.reload();
    expect(await draftShips(page)).toEqual(first);

    await button(page, "Shuffle").tap();
    await expect.poll(() => draftShips(page)).not.toEqual(first);
    expect(await button(page, "Ready").isEnabled()).toBe(true);
    await button(page, "Undo").tap();
    await expect.poll(() => draftShips(page)).toEqual(first);
  });

  browserTest("a finger lays, drags and turns ships, and learns what is illegal", async () => {
    const { url } = await startTestSite();
    const { players } = await startGame(url, CLASSIC, [PHONE, null]);
    const { page } = players[0];

    await button(page, "Clear").tap();
    await tap(square(page, "B2"));
    await tap(square(page, "F3"));
    await expectText(page, ".battleship-advice", "The cruiser at F3 touches the battleship at B2.");
    expect(await page.locator("[data-kind=clash]").count()).toBe(2);
    await expectAccessible(page);

    await touchDrag(page, await centreOf(square(page, "G3")), await offCentre(page, "C3", 0.4));
    await expectText(page, ".battleship-advice", "The cruiser at B3 touches the battleship at B2.");
    await touchDrag(page, await centreOf(square(page, "C3")), await offCentre(page, "C7", -0.4));
    await expect.poll(() => draftShips(page)).toEqual(["battleship, B2 to E2", "cruiser, B7 to D7"]);
    expect(await page.evaluate("[scrollX, scrollY]")).toEqual([0, 0]);

    await tap(square(page, "C7"));
    await touchDrag(page, await centreOf(page.locator("[data-status=next]")), await centreOf(square(page, "H5")));
    const unfinished = ["battleship, B2 to E2", "cruiser, H5 to H7", "cruiser, C6 to C8"];
    await expect.poll(() => draftShips(page)).toEqual(unfinished);
    await page.reload();
    expect(await draftShips(page)).toEqual(unfinished);
    expect(await button(page, "Ready").isEnabled()).toBe(false);

    for (const name of ["I1", "A10", "D10", "G10", "J10", "A4", "E5"]) await tap(square(page, name));
    await tap(square(page, "A4"));
    await tap(square(page, "J3"));
    await expectSquare(page, "J3", MINE, "sweep boat, J3");
    await expectSquare(page, "A4", MINE, "water");
    await button(page, "Ready").tap();
    await expectText(page, ".battleship-report", "Waiting for Bruno");
    expect(await mastsShown(page, MINE)).toEqual(
      "B2 C2 D2 E2 H5 H6 H7 C6 C7 C8 I1 J1 A10 B10 D10 E10 G10 J10 J3 E5".split(" ").sort(),
    );
  });

  browserTest("open fleets are accepted first, a mouse drags and fires, and resigning shows the fleets", async () => {
    const { url } = await startTestSite();
    const plan = { game: "battleship", settings: { openFleets: true } } as const;
    const { id, players } = await startGame(url, plan, [{}, null]);
    const [{ page }, bruno] = players;

    await expectText(page, ".battleship-notice", "it could cheat");
    expect(await page.locator("[role=grid]").count()).toBe(0);
    await expectAccessible(page);
    await button(page, "I accept open fleets").click();
    await gridOf(page).waitFor();
    await page.reload();

    await button(page, "Clear").click();
    await square(page, "A1").click();
    await mouseDrag(page, await centreOf(square(page, "B1")), await offCentre(page, "E5", 0.4));
    await expect.poll(() => draftShips(page)).toEqual(["battleship, D5 to G5"]);
    await mouseDrag(page, await centreOf(square(page, "E5")), await centreOf(page.locator(".headline")));
    await square(page, "C5").click();
    await expectText(page, ".battleship-advice", "The cruiser at C5 overlaps the battleship at D5.");

    await bruno.move(id, { type: "place", ships: CLASSIC_FLEET });
    await button(page, "Shuffle").click();
    await button(page, "Ready").click();
    await expectText(page, ".battleship-report", "Click a square to fire at it.");
    await square(page, "A1", BRUNOS).click();
    await expectSquare(page, "A1", BRUNOS, "hit, last shot");

    await bruno.send(id, { type: "resign" });
    await expect.poll(() => mastsShown(page, BRUNOS)).toEqual(mastsOf(CLASSIC_FLEET));
    await expectText(page, ".result", "Bruno resigned.");
  });
});

describe("the battle", () => {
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
});

browserTest("the form opens fleets only with ten ships", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url, { locale: "it" });
  const { page } = visitor;
  await visitor.open("new/battleship");
  await page.locator("summary").first().click();
  const openFleets = page.getByRole("checkbox", { name: /^Flotte scoperte/ });
  await openFleets.check();
  await page.getByRole("radio", { name: "Cinque navi", exact: true }).check();
  await expect.poll(() => openFleets.isDisabled()).toBe(true);
  expect(await openFleets.isChecked()).toBe(false);
});

browserTest("a classic table takes bent ships, unless its host goes back to straight ones", async () => {
  const { url } = await startTestSite({ classicPorts: await portRange() });
  const visitor = await newVisitor(url);
  await visitor.open("new/battleship");
  const { page } = visitor;
  await page.getByText("More settings").click();
  await page.getByLabel("Admit classic clients").check();
  await page.getByText("Bent ships · open fleets").waitFor();
  await page.locator(".option-card", { hasText: "Classic" }).click();
  await page.getByText("Ten ships · open fleets").waitFor();
});
