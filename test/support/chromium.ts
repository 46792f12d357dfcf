import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Leads to 127.0.0.1, but a browser treats it as it does an address on a LAN: not secure, and sent no Brotli. */
export const LAN_HOST = "stolik.test";

/** Each visitor is a window, whose own toolbar and spare process would cost more than most tests' pages. */
const UNSEEN_PARTS = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Only the last `--disable-features` counts, so ours repeats these of Playwright's. */
const OFF_FOR_AUTOMATION = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SkipListAccountsWithoutGaiaCookies",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

const FLAGS = [
  `--disable-features=${[...UNSEEN_PARTS, ...OFF_FOR_AUTOMATION].join()}`,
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
  // Everything else is drawn far more cheaply without that emulated card.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
];

export const CHROMIUM_MISSING =
  "Chromium was not found. Install it (sudo apt-get install chromium), or name its program in STOLIK_CHROMIUM.";

export function findChromium() {
  const chosen = process.env.STOLIK_CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : undefined;
  return NAMES.map((name) => findProgram(name)).find(Boolean);
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_MISSING);
  return chromium.launch({ executablePath, args: FLAGS });
}
