import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { scratchFolder, stolik } from "./support/cli.ts";

const RECORD = [
  "#player1 Łucja Łucja Żak",
  "#player2 Jan Jan Nowak",
  ">Łucja: AEKLOTŹ 8H ŹLE +24 24",
  ">Jan: AIKOSWZ I7 A.I +9 9",
  "",
].join("\n");

function saved(contents: string | Uint8Array) {
  const file = join(scratchFolder(), "game.gcg");
  writeFileSync(file, contents);
  return file;
}

describe("stolik gcg check", () => {
  it.each([
    ["UTF-8", RECORD],
    ["UTF-16 with CRLF", Buffer.from(`\ufeff${RECORD.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("prints JSON for a file in %s", async (_, contents) => {
    const { stdout, status } = await stolik(["gcg", "check", saved(contents), "--json"]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      players: [
        { nickname: "Łucja", score: 24 },
        { nickname: "Jan", score: 9 },
      ],
      plays: 2,
      mismatches: [{ line: 4, recorded: 9, computed: 6 }],
    });
  });

  it("reports in words", async () => {
    expect((await stolik(["gcg", "check", saved(RECORD)])).stdout).toBe(
      "Łucja 24, Jan 9\nUnfinished game, Polish tiles, 2 plays.\nLine 4: the play is recorded as 9 but scores 6.\n",
    );
  });

  it("refuses a bad file with the line and the cause", async () => {
    const file = saved(RECORD);
    expect(await stolik(["gcg", "check", file, "--lang", "en"])).toEqual({
      stdout: "",
      stderr: `${file}, line 3: "Ź" is not a letter of the tile set.\n`,
      status: 1,
    });
  });

  it.each(["windows-1250", "iso-8859-2", "cp852"])("says what to do with Polish tiles in %s", async (encoding) => {
    const { stderr } = await stolik(["gcg", "check", saved(iconv.encode(RECORD, encoding))]);
    expect(stderr).toMatch(/line 3: .* encoding .* save it as UTF-8\.\n$/);
  });

  it("reads a code page that the file declares, and warns of a name garbled by one that it does not", async () => {
    const record = "#player1 Lucja Łucja Żak\n#player2 Jan Jan\n>Lucja: AEGKÓRT 8G GÓRA +20 20\n";
    const check = async (text: string) =>
      JSON.parse((await stolik(["gcg", "check", "--json", saved(iconv.encode(text, "cp1250"))])).stdout);
    expect((await check(`#character-encoding windows-1250\n${RECORD}`)).players[0].nickname).toBe("Łucja");
    expect((await check(record)).warnings).toMatchObject([
      { line: 1, code: "garbledName", message: expect.stringContaining("save it as UTF-8") },
    ]);
  });

  it("takes a file of 1 MB, and refuses one byte more", async () => {
    const padded = (size: number) => saved(RECORD + " ".repeat(size - Buffer.byteLength(RECORD)));
    expect((await stolik(["gcg", "check", padded(2 ** 20)])).status).toBe(0);
    const file = padded(2 ** 20 + 1);
    expect(await stolik(["gcg", "check", file])).toMatchObject({
      stderr: `Cannot read ${file}: the file is over 1 MB.\n`,
      status: 1,
    });
  });

  it("names a missing file", async () => {
    const file = join(scratchFolder(), "lost.gcg");
    expect(await stolik(["gcg", "check", file])).toMatchObject({
      stderr: `Cannot read ${file}: no such file or directory.\n`,
      status: 1,
    });
  });

  it("treats an unknown language as wrong usage", async () => {
    expect((await stolik(["gcg", "check", saved(RECORD), "--lang", "fr"])).status).toBe(2);
  });
});
