/** Draws the picture that messengers show for a link. Run it as `npx tsx scripts/preview-picture.ts`. */
import { readFileSync } from "node:fs";
import { PREVIEW_PICTURE } from "../src/server/link-preview.ts";
import { launchChromium } from "../test/support/chromium.ts";

const TILES = [
  ["S", 1],
  ["T", 2],
  ["O", 1],
  ["L", 2],
  ["I", 1],
  ["K", 2],
];
const font = readFileSync("src/web/fonts/fraunces-latin.woff2", "base64");

// Some messengers crop the picture to a square, so all of it stays in the middle.
const html = `
  <style>
    ${readFileSync("src/web/styles/tokens.css", "utf8").replaceAll(/@font-face {[^}]*}/g, "")}
    @font-face { font-family: Fraunces; font-weight: 600; src: url(data:font/woff2;base64,${font}); }
    body { margin: 0; height: 100vh; box-sizing: border-box; display: grid; place-content: center; justify-items: center;
      background: var(--accent); border: solid var(--wood); border-width: 0 28px; font: 600 62px var(--font-display); }
    svg { width: 340px; margin-top: -50px; }
    p { display: flex; gap: 10px; margin: 0; }
    span { position: relative; width: 88px; line-height: 92px; text-align: center; border-radius: 12px;
      color: var(--tile-ink); background: var(--tile); box-shadow: 0 7px var(--tile-edge); }
    small { position: absolute; right: 7px; bottom: 6px; font-size: 19px; line-height: 1; }
  </style>
  ${readFileSync("src/web/public/icon.svg", "utf8")}
  <p>${TILES.map(([letter, points]) => `<span>${letter}<small>${points}</small></span>`).join("")}</p>`;

const browser = await launchChromium();
try {
  const { file, width, height } = PREVIEW_PICTURE;
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: "light" });
  await page.setContent(`<!doctype html>${html}`);
  await page.screenshot({ path: `src/web/public/${file}` });
} finally {
  await browser.close();
}
