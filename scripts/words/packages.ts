import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../src/games/game.ts";

const DOWNLOADS = fileURLToPath(new URL("../../node_modules/.cache/word-sources", import.meta.url));

/** Unpacks a Debian package without installing it, and gives its `/usr/share` folder. */
export function debianPackage(name: string, version: string): string {
  const archive = `${name}_${version}_all.deb`;
  const folder = join(DOWNLOADS, `${name}_${version}`);
  if (!existsSync(folder)) {
    run("apt-get", ["download", `${name}=${version}`]);
    run("dpkg-deb", ["--extract", archive, folder]);
  }
  return join(folder, "usr/share");
}

export function npmPackage(name: string, version: string): string {
  const folder = join(DOWNLOADS, `${name}-${version}`);
  if (!existsSync(folder)) {
    run("npm", ["pack", "--silent", `${name}@${version}`]);
    run("tar", ["--extract", "--one-top-level", "--file", `${folder}.tgz`]);
  }
  return join(folder, "package");
}

export function run(program: string, args: readonly string[]): void {
  mkdirSync(DOWNLOADS, { recursive: true });
  execFileSync(program, args, { cwd: DOWNLOADS, stdio: ["ignore", "ignore", "inherit"] });
}

export function readLines(path: string): string[] {
  return readFileSync(path, "utf8").split("\n");
}

/** The words that the Onboard keyboard met in running text, commonest first. */
export function wordsByFrequency(language: Exclude<Language, "en">): string[] {
  const model = `onboard/models/${language}_${language.toUpperCase()}.lm`;
  return readLines(join(debianPackage("onboard-data", "1.4.1-5"), model))
    .flatMap((line) => {
      const [, count, word] = /^(\d+) (\p{Ll}+)$/u.exec(line) ?? [];
      return word ? [{ word, count: Number(count) }] : [];
    })
    .sort((first, second) => second.count - first.count)
    .map(({ word }) => word);
}
