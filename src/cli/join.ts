import { Argument, Command, InvalidArgumentError } from "commander";
import { CLASSIC_GAME_IDS, type ClassicGameId } from "../classic/protocol.ts";
import type { Address } from "../classic/terminal/connect.ts";
import type { Language } from "../games/game.ts";
import { comparable, LONGEST_NAME, lengthOf, tidy } from "../lib/text.ts";
import { languageOption } from "./language.ts";
import { parsePort } from "./serve-options.ts";

const ADDRESS = /^(?:\[(?<bracketed>.+)\]|(?<named>[^:/\s]+)):(?<port>\d+)$/;

interface JoinFlags {
  readonly name?: string;
  readonly spectate?: boolean;
  readonly language: Language;
}

export function joinCommand(): Command {
  return new Command("join")
    .description("Play in this terminal, over a game's classic TCP protocol.")
    .addArgument(new Argument("<game>").choices(CLASSIC_GAME_IDS))
    .argument("<host:port>", "as shown on the table's page", parseAddress)
    .option("--name <name>", "what the others call you (default: Guest and a number)", parseName)
    .option("--spectate", "watch a game of gomoku")
    .addOption(languageOption("the language to play in"))
    .addHelpText("after", "\nExample:\n  stolik join gomoku localhost:4000 --name Ola")
    .action(join);
}

async function join(game: ClassicGameId, address: Address, options: JoinFlags, command: Command): Promise<void> {
  // Loaded here, so that the other commands start without the protocols.
  const { PROTOCOLS } = await import("../classic/registry.ts");
  const { playInTerminal } = await import("../classic/terminal/session.ts");
  const { MESSAGES } = await import("../classic/wording.ts");
  const protocol = PROTOCOLS[game];
  const { language, name = `${MESSAGES[language].terminal.guest} ${process.pid}`, spectate = false } = options;
  if (spectate && !protocol.hasSpectators) {
    command.error(`error: the ${game} protocol has no spectators; watch in a browser`);
  }
  await playInTerminal(
    protocol,
    { ...address, name, spectate, language },
    { input: process.stdin, output: process.stdout },
  );
}

function parseAddress(text: string): Address {
  const { bracketed, named, port } = ADDRESS.exec(text.trim())?.groups ?? {};
  const host = bracketed ?? named;
  if (host && port) return { host, port: parsePort(port) };
  throw new InvalidArgumentError("It must be a host and a port, such as localhost:4000 or [::1]:4000.");
}

function parseName(text: string): string {
  const name = tidy(text);
  if (comparable(name) !== "" && lengthOf(name) <= LONGEST_NAME) return name;
  throw new InvalidArgumentError(`It must have from 1 to ${LONGEST_NAME} characters.`);
}
