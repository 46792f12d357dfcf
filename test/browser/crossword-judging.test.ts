import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  announcements,
  browserTest,
  expectAccessible,
  expectOnOneScreen,
  gameOver,
  PHONE,
  SCREENS,
} from "../support/browser.ts";
import { button, dealGame, expectRack, expectStatus, expectTiles, stateSeenBy, topMove } from "./crossword.testing.ts";

const RACKS = ["CATQZSE", "DOGREIN"];

const confirm = (page: Page) => page.locator("dialog .primary").click();

browserTest("an unknown word is refused by name, and the table can let it stand", async () => {
  const [{ page: ada }, { page: bruno }] = (await dealGame({ racks: RACKS }, [{}, PHONE])).players;
  await ada.keyboard.type("qz\n");
  await expectStatus(ada).toBe("QZ is not in the word list. Ask the table");
  await expect.poll(() => announcements(ada)).toContain("QZ is not in the word list.");
  await button(ada, "Ask the table").click();
  await confirm(ada);

  await expectStatus(bruno).toBe("Ada asks the table to allow a play for 40 points. QZ not in the list");
  await expectTiles(bruno, "proposed").toBe("H8=Q I8=Z");
  await expectAccessible(bruno);
  await button(bruno, "Accept").tap();
  await expectTiles(ada, "last").toBe("H8=Q I8=Z");
});

browserTest("voters see what the list says, and one refusal returns the tiles", async () => {
  const game = await dealGame({ racks: [...RACKS, "AEIOULM"], judging: "vote" }, [{}, {}, null]);
  const [{ page: ada }, { page: bruno }, celina] = game.players;
  await ada.keyboard.type("cat\n");
  await expectStatus(bruno).toBe("Ada offers a play for 10 points. CAT in the list");
  await expect.poll(() => announcements(bruno)).toContain("Ada offers a play for 10 points. CAT, in the list.");
  await button(bruno, "Accept").press("Enter");
  await expectStatus(ada).toContain("Waiting for Celina.");

  await ada.reload();
  await expectTiles(ada, "proposed").toBe("H8=C I8=A J8=T");
  await ada.keyboard.press("Backspace");
  await expectRack(ada).toBe("QZSE");
  await celina.move(game.id, { type: "vote", vote: "refuse" });
  await expectStatus(ada).toBe("Celina refuses CAT, and Ada’s turn is over.");
  await expectTiles(ada).toBe("");
  await expectRack(ada).toBe("CATQZSE");
});

browserTest("a challenge takes a bad word off, and a wrong one gives points away", async () => {
  const game = await dealGame({ racks: RACKS, judging: "challenge" }, [{}, PHONE]);
  const [{ page: ada }, bruno] = game.players;
  await ada.keyboard.type("qz\n");
  await expectStatus(bruno.page).toBe("Ada plays QZ at 8H for 40 points. Challenge");
  await button(bruno.page, "Challenge").tap();
  await confirm(bruno.page);
  await expectStatus(ada).toBe("Bruno challenges. QZ is not in the word list. QZ comes off the board.");
  await expectTiles(ada).toBe("");
  await expectRack(ada).toBe("CATSEQZ");

  await game.play(bruno, "8H DOG");
  await button(ada, "Challenge").waitFor();
  await ada.keyboard.press("4");
  await ada.getByRole("dialog", { name: "Challenge DOG?" }).getByText("gives your opponent 5 points").waitFor();
  await ada.keyboard.press("Enter");
  await expectStatus(ada).toBe("Ada challenges. The play stands. Bruno gains 5 points.");
});

browserTest("the last play waits to be accepted, and shows no verdict", async () => {
  const game = await dealGame({ racks: RACKS, judging: "challenge", challengePenalty: "turn" }, [null, null]);
  let state = await stateSeenBy(game.players[0], game.id);
  while (!state.pending) {
    const mover = game.players[state.toMove];
    await mover.move(game.id, topMove(await stateSeenBy(mover, game.id)));
    state = await stateSeenBy(mover, game.id);
  }
  const asked = game.players[1 - state.pending.seat];
  await asked.open(`t/${game.id}`);
  await expectStatus(asked.page).toMatch(/^Last chance to challenge \w+’s play for \d+ points?\.( [A-Z]+)+$/);
  expect(await asked.page.locator(".answers button").allTextContents()).toEqual(["Challenge", "Accept"]);
  // With the game ending, there is no next turn to lose.
  await button(asked.page, "Challenge").click();
  await asked.page.getByRole("dialog").getByText("A wrong challenge costs nothing.").waitFor();
  await button(asked.page, "Cancel").click();
  await asked.page.setViewportSize(SCREENS.smallPhone);
  await expectOnOneScreen(asked.page, [asked.page.locator(".crossword-rack"), button(asked.page, "Accept")]);
  await button(asked.page, "Accept").click();
  await gameOver(asked.page);
  await asked.page.locator(".crossword-ending").getByText("went out").waitFor();
  await expectAccessible(asked.page);
});

browserTest("exchanges run out at the table's limit, and a pass asks first", async () => {
  const game = await dealGame({ racks: RACKS, exchangeLimit: 3 }, [PHONE, null]);
  const [ada, bruno] = game.players;
  const { page } = ada;
  await page.locator(".button.bag").tap();
  await page.getByRole("dialog").getByText("40 vowels · 51 consonants · 2 blanks").waitFor();
  await button(page, "Close").tap();

  await button(page, "Exchange").tap();
  await page.locator("dialog").getByRole("button", { name: "Q, 10 points" }).tap();
  await page.keyboard.press("z");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectStatus(page).toBe("Ada exchanges 2 tiles.");
  await expectRack(page).toMatch(/^CATSE[^QZ]{2}$/);

  await game.play(bruno, "8H DOG");
  for (const tiles of ["C", "A"]) {
    await ada.move(game.id, { type: "exchange", tiles });
    await bruno.move(game.id, topMove(await stateSeenBy(bruno, game.id)));
  }
  const tilesDown = (await stateSeenBy(ada, game.id)).board.filter(Boolean).length;
  await expect.poll(() => page.locator(".crossword-grid .crossword-tile").count()).toBe(tilesDown);
  await button(page, "Exchange").tap();
  await page.getByRole("alert").getByText("You have used all 3 of your exchanges.").waitFor();

  await button(page, "Pass").tap();
  await button(page, "Cancel").tap();
  expect((await ada.view(game.id)).waitingOn).toEqual([0]);
  await button(page, "Pass").tap();
  await confirm(page);
  await expectStatus(page).toBe("Ada passes.");
});
