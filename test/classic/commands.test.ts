import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { TOP_FLEET } from "../../src/classic/battleship/samples.testing.ts";
import { STREAM, settingsXml } from "../../src/classic/gomoku/samples.testing.ts";
import { CELLS, writeCell } from "../../src/games/battleship/grid.ts";
import { range } from "../../src/lib/list.ts";
import { browserTest, newVisitor } from "../support/browser.ts";
import { STOLIK, scratchFolder, stolik } from "../support/cli.ts";
import { Person } from "../support/client.ts";
import { freePort } from "../support/programs.ts";
import { classicTable } from "./tables.ts";
import { Wire } from "./wire.ts";

/** Runs the built `stolik host` until the test ends. */
async function host(args: string[], port: number, locale = "C.UTF-8") {
  const temporary = scratchFolder();
  const flags = ["--classic-port", String(port), "--port", "0", "--bot-pace", "0"];
  const child = spawn(process.execPath, [STOLIK, "host", ...args, ...flags], {
    env: { ...process.env, TMPDIR: temporary, LC_ALL: locale },
  });
  const exited = once(child, "close");
  onTestFinished(async () => void (child.kill("SIGKILL") && (await exited)));
  let printed = "";
  await new Promise((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      printed += text;
      if (printed.includes("Ctrl+C")) resolve(undefined);
    });
    exited.then(() => reject(new Error("The host did not start.")));
  });
  const stop = async () => child.kill("SIGINT") && (await exited)[0];
  return { printed, temporary, stop };
}

const SMALL_CUBE = range(125).map(
  (cell) => `${"abcde"[cell % 5]}${1 + (Math.floor(cell / 5) % 5)}:${1 + Math.floor(cell / 25)}`,
);

it.each([
  ["crossword", [], Array(200).fill("yes\npass"), /Bot scores[\s\S]*Game over. .* Final scores/],
  ["battleship", [], ["random", ...CELLS.map(writeCell)], /hit and sunk[\s\S]*Game over. (You win|The opponent wins)/],
  ["gomoku", ["--side", "5"], SMALL_CUBE, /Jan plays[\s\S]*Game over. (Bot wins|Jan wins|A draw)/],
])("join plays a whole game of %s against host --bot", async (game, settings, lines, ending) => {
  const port = await freePort();
  const { temporary, stop } = await host([game, "--bot", "easy", ...settings], port);
  const joined = await stolik(["join", game, `127.0.0.1:${port}`, "--name", "Jan"], { input: lines.join("\n") });
  expect(joined).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(ending) });
  expect([readdirSync(temporary).length, await stop(), readdirSync(temporary)]).toEqual([1, 0, []]);
});

it("host and join each follow their system's language, and a bent fleet plays to the end", async () => {
  const port = await freePort();
  await host(["battleship", "--bot", "hard"], port, "it_IT.UTF-8");
  const stranger = await Wire.to(port);
  stranger.send("STRA1");
  expect(await stranger.rest()).toBe("MSGserver: La partita non e' ancora cominciata.\r\n");

  const input = ["a1 a2 a3 b3", "e1 poziomo", "losuj", ...CELLS.map(writeCell)].join("\n");
  const joined = await stolik(["join", "battleship", `127.0.0.1:${port}`], { input, env: { LC_ALL: "pl_PL.UTF-8" } });
  expect(joined).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(/Koniec gry. Wygrywa/) });
  expect(joined.stdout).toContain(" 3  #  #  . ");
});

it("host keeps seat 1 for the link that it prints, and opens a new table on old data", async () => {
  const [port, data] = [await freePort(), scratchFolder()];
  await (await host(["gomoku", "--data", data, "--row", "7"], port)).stop();
  const { printed } = await host(["gomoku", "--data", data], port);
  const [, url, id, key] = /Take seat 1 at (\S+\/)t\/(\w+)#(\w+)/.exec(printed) ?? [];
  expect(printed).toContain(`stolik join gomoku localhost:${port}`);

  const [first, second] = [await Wire.to(port, "utf8"), await Wire.to(port, "utf8")];
  first.send(STREAM, '<joinRequest gameMode="player">Jan</joinRequest>');
  await first.expect(STREAM, settingsXml({ row: 5, scale: 2 }), "<joinACK>1</joinACK>");
  second.send(STREAM, '<joinRequest gameMode="player">Ewa</joinRequest>');
  await second.upTo("<joinNAK>1</joinNAK>");
  const ola = await Person.arrive(url.replace("localhost", "127.0.0.1"));
  await ola.send(id, { type: "join", name: "Ola", sit: true }, key);
  await first.upTo("<startGame/>");
});

browserTest("the printed link seats a browser, which accepts open fleets before the wire is sent its own", async () => {
  const port = await freePort();
  const link = /Take seat 1 at (\S+)/.exec((await host(["battleship"], port)).printed)?.[1] ?? "";
  const { page } = await newVisitor(new URL(link).origin);
  await page.goto(link);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ola");
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.getByText(`localhost:${port}`).first().waitFor();

  const wire = await Wire.to(port);
  wire.send(TOP_FLEET);
  await page.getByRole("button", { name: "I accept open fleets" }).click();
  await page.getByRole("button", { name: "Ready", exact: true }).click();
  await expect.poll(() => wire.unread).toMatch(/[02]{100}$/);
});

it("host and join fail in one sentence", async () => {
  const [{ port }, unused] = [await classicTable({}), await freePort()];
  expect(await stolik(["host", "gomoku", "--port", "0", "--classic-port", String(port)])).toMatchObject({
    status: 1,
    stderr: `Port ${port} is in use or not allowed; choose another with --classic-port.\n`,
  });
  expect(await stolik(["join", "gomoku", `127.0.0.1:${unused}`])).toMatchObject({
    status: 1,
    stderr: `The connection was refused: no game is open on port ${unused} of 127.0.0.1.\n`,
  });
});

it.each([
  ["host gomoku --classic-port 1 --side 6", "--side must be one of 5, 10, 15"],
  ["host battleship --classic-port 1 --players 3", "battleship takes 2 players"],
  ["host crossword --classic-port 1 --row 5", "--row is not a setting of crossword"],
  ["join gomoku localhost", "a host and a port"],
  ["join crossword 127.0.0.1:1 --spectate", "has no spectators"],
])("%s is wrong usage", async (line, words) => {
  expect(await stolik(line.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
