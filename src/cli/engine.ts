import { Command } from "commander";

export function engineCommand(): Command {
  return new Command("engine");
}
