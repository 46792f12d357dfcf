// Plain JavaScript with no imports from packages: this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

process.chdir(process.argv[2] ?? ".");

/** @type {Record<string, { version: string, optional?: boolean }>} */
const locked = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function installedVersion(folder) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

const isComplete = Object.entries(locked).every(
  ([folder, { version, optional }]) => folder === "" || optional || installedVersion(folder) === version,
);

if (!isComplete) {
  // An enclosing `npm install --global` or `npm pack --dry-run` hands its settings down to us.
  const command = "npm ci --include=dev --ignore-scripts --global=false --dry-run=false --location=project";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, "inherit"] });
  process.exitCode = status ?? 1;
}
