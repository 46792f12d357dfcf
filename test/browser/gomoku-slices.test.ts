import { expect } from "vitest";
import { PRESETS } from "../../src/games/gomoku/settings.ts";
import { announcements, browserTest, expectAccessible, gameOver, newVisitor, PHONE } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, cell, gomokuGame, hasLoaded3d, label, moveList, myTurn, radio } from "./gomoku.testing.ts";

const WITHOUT_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null";

browserTest(
  "without WebGL, three play by the classic rules, one by keyboard alone, and the round is played out",
  async () => {
    const game = await gomokuGame(PRESETS.classic, [null, null, null]);
    const page = await game.open((context) => context.addInitScript(WITHOUT_WEBGL));
    await page.locator("[data-layout=slices]").waitFor();
    while (!(await page.evaluate("document.activeElement.role === 'grid'"))) await page.keyboard.press("Tab");
    const focusedCell =
      "document.getElementById(document.activeElement.getAttribute('aria-activedescendant')).ariaLabel";
    expect(await page.evaluate(focusedCell)).toBe("f6:6, free");

    async function round(keys: string, moves: number, replies: string) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await moveList(page, moves);
      await game.play(replies);
      await moveList(page, moves + 2);
    }
    await round("Enter", 1, "a1:1 f7:6");
    await round("Enter ArrowDown PageUp Space", 4, "a2:1 g6:8");
    await expect
      .poll(() => announcements(page))
      .toEqual(expect.arrayContaining(["Celina plays f7:6.", "f7:6, Celina, last move"]));
    await round("ArrowLeft Enter", 7, "a3:1 f6:10");
    await round("x ArrowDown Enter", 10, "a4:1 e6:5");
    await expectAccessible(page);
    for (const key of ["Shift+ArrowUp", "Enter"]) await page.keyboard.press(key);

    await page.locator(".gomoku-notice").getByText("Ada has a row. The round is played out.").waitFor();
    await game.play("a5:1 j1:1");
    await gameOver(page);
    await page.getByText("They came in the same round, so the result is shared.").first().waitFor();
    await expect
      .poll(() => announcements(page))
      .toEqual(
        expect.arrayContaining(["Ada plays f6:5 and completes a row.", "Bruno plays a5:1 and completes a row."]),
      );
    const shapes = await page
      .locator(".gomoku-miniature .body")
      .evaluateAll((all) => all.map((one) => one.getAttribute("d")));
    expect(new Set(shapes).size).toBe(3);
    expect(await hasLoaded3d(page)).toBe(false);
  },
);

browserTest(
  "on the flat board a stone shows at once and rolls back, threats are marked, and the review finds the missed win",
  async () => {
    const game = await gomokuGame({ ...PRESETS.flat, showThreats: true }, [null, null]);
    let sendOffBoard: (() => void) | undefined;
    const page = await game.open((context) =>
      context.routeWebSocket(/./, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) => {
          if (sendOffBoard || !String(text).includes('"place"')) return server.send(text);
          sendOffBoard = () => server.send(String(text).replace(/"cell":\d+/, '"cell":999'));
        });
      }),
    );
    await myTurn(page);
    await cell(page, "h8").click();
    await expect.poll(() => sendOffBoard).toBeDefined();
    await expect.poll(() => label(page, "h8")).toBe("h8, Ada, being sent");
    sendOffBoard?.();
    await page.getByRole("alert").getByText("There is no such cell on this board.").waitFor();
    await expect.poll(() => label(page, "h8")).toBe("h8, free");

    await game.play("h8 g8 i8 a1 j8 c1 k8 e1");
    await expect.poll(() => label(page, "l8")).toBe("l8, free, Ada can win here");
    await page.locator(".gomoku-notice").getByText("You can win on l8.").waitFor();
    await expectAccessible(page);
    const field = page.getByRole("textbox", { name: "Type a cell" });
    for (const [typed, complaint] of [
      ["G8", "There is already a stone on g8."],
      ["eight", "Type a column and a row"],
    ]) {
      await field.fill(typed);
      await field.press("Enter");
      await page.getByRole("alert").getByText(complaint).waitFor();
    }
    await field.fill("o15");
    await field.press("Enter");
    await moveList(page, 9);
    await game.play("l8");
    await game.players[1].send(game.id, { type: "resign" });

    await button(page, "Review").click();
    // It opens on its summary, whichever move is shown by then.
    await page.getByRole("region", { name: "Review" }).waitFor();
    await page.locator(".move", { hasText: "o15" }).click();
    await page.getByText("There was a forced win here. l8 was better.").first().waitFor();
    expect(await label(page, "o15")).toBe("o15, Ada, the mistake");
    expect(await label(page, "l8")).toContain("the better move");
    expect(await hasLoaded3d(page)).toBe(false);
  },
);

browserTest("the form makes a table under either rule set, and the rules shown are that table's", async () => {
  const { url } = await startTestSite();
  const visitor = await newVisitor(url, PHONE);
  const { page } = visitor;
  await visitor.open("new/gomoku");
  await page.getByText("More settings").tap();
  await page.getByLabel("Size").selectOption({ label: "3×3×3" });
  const rowLengths = page.getByRole("group", { name: "Stones in a row" }).getByRole("radio");
  await expect.poll(() => rowLengths.count()).toBe(1);
  expect(await rowLengths.isChecked()).toBe(true);
  await page.getByRole("group", { name: "Rules" }).getByRole("radio", { name: "Classic" }).tap();
  await radio(page, "15×15×15").tap();
  await expectAccessible(page);
  await page.getByRole("textbox").first().fill("Ada");
  await page.locator("button[type=submit]").tap();
  await page.getByText("More settings").waitFor({ state: "detached" });

  await page.getByRole("button", { name: "Rules" }).tap();
  await page.getByRole("dialog").getByText("Diagonals do not count").waitFor();
  const rules = await page.getByRole("dialog").innerText();
  for (const point of ["15×15×15", "Diagonals do not count", "more than 5 stones wins too", "two opposite faces"]) {
    expect(rules).toContain(point);
  }
  expect(rules).not.toMatch(/13 directions|swap/);
});
