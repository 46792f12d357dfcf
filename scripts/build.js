import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
// Types are checked by `npm run typecheck`; skipping them here keeps `npm start` quick.
execSync("tsc -p tsconfig.build.json --noCheck", { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
await build({ logLevel: "warn" });
