import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { CLASSIC_FLEET, cell as shotAt } from "../../src/games/battleship/fleets.testing.ts";
import { cellsOf } from "../../src/games/battleship/ship.ts";
import { lay } from "../../src/games/crossword/position.testing.ts";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { SECOND } from "../../src/lib/duration.ts";
import {
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  expectOnOneScreen,
  PHONE,
  pagelessVisitor,
  startGame,
  touchDrag,
} from "../support/browser.ts";
import { dealing } from "../support/dealing.ts";
import { startTestSite } from "../support/site.ts";
import { button, dealGame, expectStatus, expectTiles, rackTile, square } from "./crossword.testing.ts";
import { cell, gomokuGame, label } from "./gomoku.testing.ts";
import { chooseFromMenu } from "./tables.ts";

const UPRIGHT = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 768, height: 1024 },
  { width: 360, height: 640 },
];

/** What is wrong with how a part is shown: it is cut off, inside or out, or something lies over it. */
function faultsOf(part: Element) {
  const box = part.getBoundingClientRect();
  const faults = box.height === 0 ? ["hidden"] : [];
  const clips = (element: Element) => getComputedStyle(element).overflowY !== "visible";
  if (clips(part) && (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2))
    faults.push("cut short");
  const [middleX, middleY] = [box.left + box.width / 2, box.top + box.height / 2];
  // The middle of each edge, since corners may be rounded.
  for (const [x, y] of [
    [box.left + 2, middleY],
    [box.right - 2, middleY],
    [middleX, box.top + 2],
    [middleX, box.bottom - 2],
  ]) {
    const top = document.elementFromPoint(x, y);
    if (!part.contains(top) && !document.elementsFromPoint(x, y).includes(part)) faults.push("clipped");
    else if (!part.contains(top)) faults.push(`under ${top?.className}`);
  }
  return faults.map((fault) => `${part.className} "${part.textContent}": ${fault}`);
}

async function expectWhole(page: Page, ...parts: (string | Locator)[]) {
  for (const screen of UPRIGHT) {
    await page.setViewportSize(screen);
    for (const part of parts) {
      const locator = typeof part === "string" ? page.locator(part) : part;
      await locator.first().waitFor();
      const faults = async () => (await Promise.all((await locator.all()).map((one) => one.evaluate(faultsOf)))).flat();
      await expect.poll(faults, { message: `at ${screen.width}x${screen.height}` }).toEqual([]);
    }
  }
}

browserTest(
  "a six-word appeal shows whole beside the rack, from the history too, and its refusal is explained",
  async () => {
    const game = await dealGame({ racks: ["WRATHZQ", "OIEUVXK"] }, [null, PHONE]);
    const [ada, bruno] = game.players;
    const { page } = bruno;
    await game.play(ada, "8H WRATH");
    await bruno.move(game.id, { type: "play", placements: lay("9H VXKUI"), appeal: true });
    await expect.poll(() => page.locator(".crossword-words li").count()).toBe(6);
    await expectWhole(page, ".crossword-status > p", ".crossword-words li", ".crossword-rack ul");
    await ada.move(game.id, { type: "vote", vote: "refuse" });
    await expectStatus(page).toMatch(/^Ada refuses VXKUI, WV, RX, AK, TU, and Bruno’s turn is over\.$/);

    await ada.move(game.id, { type: "play", placements: [...lay("G7 Z"), ...lay("G8 Q")], appeal: true });
    await expectWhole(page, ".crossword-words li", ".crossword-rack ul", ".answers button");
    await page.getByRole("button", { name: "Previous move" }).tap();
    await expectWhole(page, page.locator(".headline").getByText("Vote on the words"));
  },
);

browserTest("a refusal names the unknown word and not the main one", async () => {
  const game = await dealGame({ racks: ["WRATHZQ", "OIEUVXK"] }, [null, null]);
  const [ada, bruno] = game.players;
  await game.play(ada, "8H WRATH");
  await bruno.move(game.id, { type: "play", placements: lay("G7 IO"), appeal: true });
  await ada.move(game.id, { type: "vote", vote: "refuse" });
  await bruno.open(`t/${game.id}`);
  await expectStatus(bruno.page).toBe("Ada refuses OWRATH, and Bruno’s turn is over.");
});

browserTest("a challenge's outcome stays above the trial tiles, and no letter is open to translation", async () => {
  const game = await dealGame({ racks: ["CATQZSE", "DOGREIN"], judging: "challenge" }, [null, PHONE]);
  const [ada, bruno] = game.players;
  const { page } = bruno;
  await game.play(ada, "8H CAT");
  await square(page, "H9").tap();
  await rackTile(page, "O").tap();
  await bruno.move(game.id, { type: "challenge" });
  await expectStatus(page).toBe("Bruno challenges. The play stands. Ada gains 5 points. CO 4");
  await expectWhole(page, ".verdict", ".crossword-words li");

  const letters = page.locator(".crossword-tile, .crossword-grid th, .crossword-words, .move-text");
  expect(new Set(await letters.evaluateAll((all: HTMLElement[]) => all.map(({ translate }) => translate)))).toEqual(
    new Set([false]),
  );
});

browserTest("four cards keep their names and their notes", async () => {
  const { url, clock: siteClock } = await startTestSite({}, { random: dealing("CATSQZE", TILE_SETS.en.tiles) });
  const [me, aleksander, ...marias] = await Promise.all(
    [PHONE, {}, {}, {}].map((device) => pagelessVisitor(url, device)),
  );
  const settings = { language: "en", judging: "challenge", challengePenalty: "turn" };
  const clock = { kind: "bank", seconds: 5400 } as const;
  const table = await me.createTable({
    game: "crossword",
    name: "Aleksandra",
    seats: 4,
    autoStart: true,
    settings,
    clock,
  });
  await aleksander.join(table, "Aleksander");
  for (const [index, name] of ["Maria Nowakowska", "Maria Nowak"].entries()) await marias[index].join(table, name);
  await me.move(table.id, { type: "play", placements: lay("8H CAT") });
  await marias[1].move(table.id, { type: "challenge" });
  await me.open(`t/${table.id}`);
  const notes = expect.poll(() => me.page.locator(".player-note").allTextContents());
  const parts = [".player bdi", ".player-note:not(:empty)", ".player-clock"];

  siteClock.advance(5400 * SECOND);
  await notes.toEqual(["you", "out of time", "", "misses a turn"]);
  await expectWhole(me.page, ...parts);
  await me.send(table.id, { type: "resign" });
  await me.page.getByText("you · resigned").waitFor();
  await expectWhole(me.page, ...parts);
});

browserTest("the Crossword board magnifies around the play, and large print fits a phone", async () => {
  const game = await dealGame({ racks: ["CATQZSE", "DOGREIN"] }, [null, PHONE]);
  const [ada, { page }] = game.players;
  const frame = page.locator(".crossword-frame");
  const isInFrame = async (name: string) => (await square(page, name).evaluate(faultsOf)).length === 0;
  await game.play(ada, "8H CAT");
  await expectTiles(page, "last").toBe("H8=C I8=A J8=T");
  await square(page, "N14").tap();
  await button(page, "Magnify the board").tap();
  expect((await boxOf(square(page, "N14"))).width).toBeGreaterThan(40);
  expect([await isInFrame("N14"), await isInFrame("A1")]).toEqual([true, false]);

  // A tap at the edge leaves the board still, and a tile that is dragged off it goes back to the rack.
  const before = await centreOf(square(page, "I9"));
  await page.touchscreen.tap(before.x, before.y);
  await page.locator("#crossword-I9.cursor").waitFor();
  expect(await centreOf(square(page, "I9"))).toEqual(before);
  await touchDrag(page, await centreOf(rackTile(page, "D")), before);
  await expectTiles(page, "trial").toBe("I9=D");
  await touchDrag(page, await centreOf(square(page, "I9")), await centreOf(rackTile(page, "E")));
  await expectTiles(page, "trial").toBe("");
  await expectAccessible(page);

  await button(page, "Magnify the board").tap();
  const letterSize = () =>
    square(page, "H8")
      .locator("span")
      .evaluate((tile) => Number.parseFloat(getComputedStyle(tile).fontSize));
  const usual = await letterSize();
  await chooseFromMenu(page, "Preferences");
  await page.getByLabel("Large print").check();
  await page.reload();
  expect(await letterSize()).toBeGreaterThan(usual * 1.15);
  await expectWhole(page, ".crossword-actions button", ".crossword-status p", ".player bdi");
  await expectOnOneScreen(page, [frame, page.locator(".crossword-rack")]);
});

browserTest("the magnifier covers no cell, and a stone placed offline does not look confirmed", async () => {
  const game = await gomokuGame(PRESETS.flat, [null, null]);
  let release = () => {};
  const page = await game.open((context) =>
    context.routeWebSocket(/./, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (message.includes('"move"')) release = () => server.send(message);
        else server.send(message);
      });
    }),
  );
  await expectWhole(page, cell(page, "o1"), cell(page, "o15"), button(page, "Magnify the board"));

  await cell(page, "o1").click();
  await page.getByText("Sending o1…").waitFor();
  expect(await label(page, "o1")).toBe("o1, Ada, being sent");
  expect(await page.locator(".gomoku-mark.unconfirmed").count()).toBe(1);
  await expect.poll(() => [release(), label(page, "o1")][1]).toBe("o1, Ada, last move");
});

browserTest("Battleship's hint and newest shots show whole, and the result covers no fleet", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, { game: "battleship", settings: {} }, [PHONE, null]);
  const [ada, bruno] = players;
  const { page } = ada;
  for (const player of players) await player.move(id, { type: "place", ships: CLASSIC_FLEET });
  await page.getByText("Tap a square to aim").waitFor();
  await expectWhole(page, ".battleship-report", ".battleship-fire");

  await ada.move(id, { type: "shoot", cell: shotAt("J10") });
  const masts = CLASSIC_FLEET.slice(0, 2).flatMap(cellsOf);
  for (const cell of [...masts, shotAt("J10")]) await bruno.move(id, { type: "shoot", cell });
  await expect.poll(() => page.locator(".volley > span").last().textContent()).toContain("J10");
  await expectWhole(page, ".battleship-report.volley > span");

  await bruno.send(id, { type: "resign" });
  await page.locator(".result-detail").waitFor();
  await expectWhole(page, "[data-place=right] [role=grid]", ".result-detail");
});
