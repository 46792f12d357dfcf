import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Leads to 127.0.0.1, but a browser treats it as it does an address on a LAN: not secure, and sent no Brotli. */
export const LAN_HOST = "stolik.test";

const FLAGS = [
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // WebGL with no graphics card.
  "--use-gl=angle",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];

export const CHROMIUM_MISSING =
  "Chromium was not found. Install it (sudo apt-get install chromium), or name its program in STOLIK_CHROMIUM.";

export function findChromium() {
  const { STOLIK_CHROMIUM: chosen, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (chosen ? [chosen] : onPath).find((path) => existsSync(path));
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_MISSING);
  return chromium.launch({ executablePath, args: FLAGS });
}
