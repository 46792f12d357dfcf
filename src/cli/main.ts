#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { arenaCommand } from "./arena.ts";
import { backupCommand } from "./backup.ts";
import { engineCommand } from "./engine.ts";
import { gcgCommand } from "./gcg.ts";
import { hostCommand } from "./host.ts";
import { joinCommand } from "./join.ts";
import { movesCommand } from "./moves.ts";
import { peopleCommand } from "./people.ts";
import { restoreCommand } from "./restore.ts";
import { serveCommand } from "./serve.ts";
import { tablesCommand } from "./tables.ts";
import { wordsCommand } from "./words.ts";

const COMMANDS = [
  serveCommand,
  hostCommand,
  joinCommand,
  wordsCommand,
  gcgCommand,
  movesCommand,
  arenaCommand,
  engineCommand,
  backupCommand,
  restoreCommand,
  tablesCommand,
  peopleCommand,
];

const FAILURE = 1;
const WRONG_USAGE = 2;

/** Commander exits with 1 on wrong usage unless every command, however deep, is told to throw instead. */
function throwOnWrongUsage(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwOnWrongUsage);
}

const program = new Command("stolik").description("Host Crossword, Battleship and GoMoku3D.");
for (const command of COMMANDS) program.addCommand(command());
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
