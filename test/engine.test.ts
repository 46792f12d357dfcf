import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { PRESETS } from "../src/games/gomoku/settings.ts";
import { TestTable } from "../src/games/gomoku/table.testing.ts";
import { STOLIK, stolik } from "./support/cli.ts";

function startEngine() {
  const child = spawn(process.execPath, [STOLIK, "engine", "gomoku"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const tell = (line: string) => child.stdin.write(`${line}\r\n`);
  async function ask(line: string): Promise<string> {
    tell(line);
    return (await answers.next()).value;
  }
  return { child, tell, ask };
}

it("plays a whole legal game against itself, and leaves on END while its pipe is open", async () => {
  const engines = [startEngine(), startEngine()];
  for (const engine of engines) {
    expect(await engine.ask("START 15")).toBe("OK");
    engine.tell("INFO timeout_turn 60");
  }
  const table = new TestTable(PRESETS.flat);
  for (let command = "BEGIN"; !table.state.outcome; ) {
    const move = await engines[table.state.toMove].ask(command);
    const [x, y] = move.split(",").map(Number);
    table.act({ type: "place", cell: x + 15 * y });
    command = `TURN ${move}`;
  }
  for (const { child, tell } of engines) {
    tell("END");
    expect(await once(child, "exit")).toEqual([0, null]);
  }
});

it("answers piped input, and nothing after END", async () => {
  const { stdout, status } = await stolik(["engine", "gomoku"], { input: "\uFEFFABOUT\nSTART 20\nEND\nABOUT\n" });
  expect(stdout).toMatch(/^name="Stolik", version="\d+\.\d+\.\d+"\nOK\n$/);
  expect(status).toBe(0);
});

it("has no engine for another game", async () => {
  expect((await stolik(["engine", "crossword"])).status).toBe(2);
});
