#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { engineCommand } from "./engine.ts";
import { gcgCommand } from "./gcg.ts";
import { movesCommand } from "./moves.ts";
import { wordsCommand } from "./words.ts";

const FAILURE = 1;
const WRONG_USAGE = 2;

/** Commander exits with 1 on wrong usage unless every command, however deep, is told to throw instead. */
function throwOnWrongUsage(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwOnWrongUsage);
}

const program = new Command("stolik").description("Host Crossword, Battleship and GoMoku3D.");
for (const command of [wordsCommand, gcgCommand, movesCommand, engineCommand]) program.addCommand(command());
throwOnWrongUsage(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = FAILURE;
  }
}
