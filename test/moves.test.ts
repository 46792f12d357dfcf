import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { scratchFolder, stolik } from "./support/cli.ts";

const position = (middleRow: string, rack: string) => `${"15/".repeat(7)}${middleRow}${"/15".repeat(7)} ${rack}/ 0/0 0`;
const POSITIONS = [position("15", "KOT"), position("6KoT6", "ŻY"), position("6KOT6", "Ź")];

function saved(content: string | Uint8Array) {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, content);
  return path;
}

const moves = (file: string, ...flags: string[]) =>
  stolik(["moves", file, "--lang", "pl", "--words", saved("kot\nkoty\n"), ...flags]);

describe("stolik moves", () => {
  it.each([
    ["a clean file", POSITIONS.join("\n")],
    ["UTF-16 with CRLF", iconv.encode(`${POSITIONS.join("\r\n")}\r\n`, "utf-16le", { addBOM: true })],
    ["a BOM, a comment, blank lines and loose accents", `\ufeff# Puzzles\n${POSITIONS.join(" \n\n")}`.normalize("NFD")],
  ])("counts the plays and gives the top score, from %s", async (_, content) => {
    expect(await moves(saved(content), "--count")).toEqual({ stdout: "6\t10\n1\t6\n0\t0\n", stderr: "", status: 0 });
  });

  it("lists the best plays, with blanks in lower case and the leave", async () => {
    const { stdout } = await moves(saved(POSITIONS.slice(1).join("\n")));
    expect(stdout).toMatch(/^Line 1, rack ŻY: 1 play\n +8G +KoTY +6 +Ż +[-+]\d+\.\d\nLine 2, rack Ź: 0 plays\n$/);
  });

  it("uses the built-in list by default", async () => {
    const { stdout } = await stolik(["moves", saved(position("15", "QUIZ")), "--lang", "en"]);
    expect(stdout.split("\n")[1]).toMatch(/QUIZ +44$/);
  });

  it("prints the mean time a position", async () => {
    expect((await moves(saved(POSITIONS.join("\n")), "--time")).stdout).toMatch(/^\d+\.\d{3} ms a position\n$/);
  });

  it.each([
    [`${POSITIONS[0]}\n\n${position("6KOT5", "A")}`, ", line 3: row 8 has 14 squares instead of 15."],
    [position("15", "QUIZ"), ', line 1: "Q" is not a letter of the pl tiles.'],
    [
      iconv.encode(POSITIONS.join("\n"), "windows-1250"),
      ", line 2: this is not UTF-8 text, so save the file as UTF-8.",
    ],
    ["\n", " holds no position."],
  ])("refuses a bad file before it prints anything (%#)", async (content, cause) => {
    const file = saved(content);
    expect(await moves(file, "--count")).toEqual({ stdout: "", stderr: `${file}${cause}\n`, status: 1 });
  });

  it("needs a language", async () => {
    expect(await stolik(["moves", saved(position("15", "A"))])).toMatchObject({ status: 2, stdout: "" });
  });
});
