import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Argument, Command } from "commander";
import * as v from "valibot";
import { PiskvorkEngine } from "../bots/gomoku/piskvork.ts";

export function engineCommand(): Command {
  return new Command("engine")
    .description("play five in a row through the Piskvork (Gomocup) protocol, on standard input and output")
    .addArgument(new Argument("<game>").choices(["gomoku"]))
    .action(runEngine);
}

async function runEngine(): Promise<void> {
  const engine = new PiskvorkEngine(packageVersion(), (bound) => randomInt(bound));
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = engine.answer(line);
    if (answer !== undefined) console.log(answer);
    if (engine.hasEnded) break;
  }
  // A manager keeps the pipe open until the engine has gone.
  process.stdin.destroy();
}

function packageVersion(): string {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return v.parse(v.object({ version: v.string() }), JSON.parse(manifest)).version;
}
