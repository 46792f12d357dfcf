import { Command } from "commander";

export function wordsCommand(): Command {
  return new Command("words");
}
