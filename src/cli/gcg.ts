import { Command } from "commander";

export function gcgCommand(): Command {
  return new Command("gcg");
}
