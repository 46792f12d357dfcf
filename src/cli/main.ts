#!/usr/bin/env node
import { Command, CommanderError } from "commander";

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import("./serve.ts")).serveCommand(),
  host: async () => (await import("./host.ts")).hostCommand(),
  join: async () => (await import("./join.ts")).joinCommand(),
  words: async () => (await import("./words.ts")).wordsCommand(),
  gcg: async () => (await import("./gcg.ts")).gcgCommand(),
  moves: async () => (await import("./moves.ts")).movesCommand(),
  arena: async () => (await import("./arena.ts")).arenaCommand(),
  engine: async () => (await import("./engine.ts")).engineCommand(),
  backup: async () => (await import("./backup.ts")).backupCommand(),
  restore: async () => (await import("./restore.ts")).restoreCommand(),
  tables: async () => (await import("./tables.ts")).tablesCommand(),
  groups: async () => (await import("./groups.ts")).groupsCommand(),
  people: async () => (await import("./people.ts")).peopleCommand(),
};

const FAILURE = 1;
const WRONG_USAGE = 2;

/** Only the one that is named, so that a small command starts quickly; all of them for help or a mistyped name. */
function loadCommands(named: string | undefined): Promise<Command[]> {
  const all = Object.entries(COMMANDS);
  const wanted = all.filter(([name]) => name === named);
  return Promise.all((wanted.length > 0 ? wanted : all).map(([, load]) => load()));
}

/** Commander exits with 1 on wrong usage unless every command, however deep, is told to throw instead. */
function throwOnWrongUsage(command: Command): void {
  command.exitOverride();
  command.commands.forEach(throwOnWrongUsage);
}

const program = new Command("stolik").description("Host Crossword, Battleship and GoMoku3D.");
for (const command of await loadCommands(process.argv[2])) program.addCommand(command);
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
