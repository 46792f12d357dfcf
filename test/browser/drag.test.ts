import { expect } from "vitest";
import { browserTest, centreOf, PHONE, startGame, touchDrag } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button } from "./tables.ts";

browserTest("a drag with a finger starts no fling, which would cost the tap that follows it", async () => {
  const { url } = await startTestSite();
  const { players } = await startGame(url, { game: "crossword" }, [PHONE, null]);
  const { page } = players[0];
  // Whether a fling starts depends on the machine's speed, so the test looks at what rules one out.
  await page.evaluate(`addEventListener("touchstart", ({ target }) => {
    target.addEventListener("touchmove", (move) => (window.lastMove = move), { passive: true });
  }, { once: true })`);
  const piece = await centreOf(page.locator(".stage .draggable").last());
  await touchDrag(page, piece, { x: piece.x, y: 10 });
  await expect.poll(() => page.evaluate("window.lastMove?.defaultPrevented")).toBe(true);

  await button(page, "Rules").tap();
  await page.getByRole("dialog", { name: "Rules" }).waitFor();
});
