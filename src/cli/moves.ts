import { Command } from "commander";

export function movesCommand(): Command {
  return new Command("moves");
}
