import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { BENT_FLEET, CLASSIC_FLEET } from "../../src/games/battleship/fleets.testing.ts";
import { portRange } from "../classic/tables.ts";
import {
  announcements,
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  mouseDrag,
  newVisitor,
  PHONE,
  startGame,
  touchDrag,
} from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import {
  BRUNOS,
  button,
  CLASSIC,
  draftShips,
  expectFitsPhones,
  expectSquare,
  expectText,
  gridOf,
  MINE,
  mastsOf,
  mastsShown,
  square,
  tap,
  tapToFire,
} from "./battleship.testing.ts";

async function offCentre(page: Page, name: string, share: number) {
  const { x, y, width, height } = await boxOf(square(page, name));
  return { x: x + width * (0.5 + share), y: y + height * (0.5 + share) };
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

describe("straight ships", () => {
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
