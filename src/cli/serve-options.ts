import { type Command, InvalidArgumentError } from "commander";
import { type PushHost, readPushHost } from "../live/alerts/push-hosts.ts";
import type { ServerSettings } from "../server/context.ts";
import { DEFAULT_CONNECTIONS_PER_ADDRESS, DEFAULT_RATE_LIMIT } from "../server/limits.ts";
import type { PortRange } from "../store/ports.ts";
import { addStoreOptions, type StoreOptions, setting } from "./store-options.ts";

const DEFAULT_PORT = 3000;
const HIGHEST_PORT = 65_535;
const DEFAULT_BOT_PACE = 700;
const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"];

export interface ServeOptions extends StoreOptions, ServerSettings {
  readonly port: number;
  readonly host?: string | undefined;
  readonly lan?: boolean | undefined;
  readonly classicPorts?: PortRange | undefined;
  readonly backups?: string | undefined;
  readonly pushHosts?: readonly PushHost[] | undefined;
  readonly botPace: number;
  readonly botPriority?: "low" | "normal" | undefined;
  readonly logLevel: string;
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export const parsePort = wholeNumber(0, HIGHEST_PORT);

function parsePortRange(text: string): PortRange {
  const [, from, to] = (/^(\d+)-(\d+)$/.exec(text) ?? []).map(Number);
  if (from && to && from <= to && to <= HIGHEST_PORT) return { from, to };
  throw new InvalidArgumentError("It must be a range of ports, such as 4000-4019.");
}

function parsePublicUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError("It must be a full address, such as https://example.org/games/.");
  }
  return new URL(url.pathname.replace(/\/*$/, "/"), url.origin);
}

function parsePushHosts(text: string): PushHost[] {
  const entries = text.split(/[\s,]+/).filter(Boolean);
  return entries.map((entry) => {
    const host = readPushHost(entry);
    if (!host) throw new InvalidArgumentError(`${entry} must be a host, such as push.example.org or 10.0.0.5:8443.`);
    return host;
  });
}

function parseSecret(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text.trim();
}

export function addServeOptions(command: Command): Command {
  const options = [
    setting("--port <port>", "port for the web page and the API; 0 picks a free one")
      .argParser(parsePort)
      .default(DEFAULT_PORT),
    setting("--lan", "let other devices on the network connect"),
    setting("--host <address>", "listen on this address rather than on loopback"),
    setting("--public-url <url>", "the address that people use, behind a proxy").argParser(parsePublicUrl),
    setting("--trust-proxy <addresses>", "believe the forwarded headers of these proxies, such as loopback")
      .argParser((text) => text.split(/\s*,\s*/))
      .default([], "none"),
    setting("--classic-ports <from-to>", "ports for tables that admit classic TCP clients").argParser(parsePortRange),
    setting("--backups <dir>", "back up into this folder every day, and keep the last seven"),
    setting("--push-hosts <hosts>", "send alerts to these push services too, besides the browsers' own").argParser(
      parsePushHosts,
    ),
    setting("--create-code <code>", "ask for this code before a table is created").argParser(parseSecret),
    setting("--metrics-token <token>", "serve /metrics to the bearer of this token").argParser(parseSecret),
    setting("--rate-limit <number>", "messages a second on one connection; scales the other rates")
      .argParser(wholeNumber(1))
      .default(DEFAULT_RATE_LIMIT),
    setting("--connections-per-address <number>", "open sockets from one address")
      .argParser(wholeNumber(1))
      .default(DEFAULT_CONNECTIONS_PER_ADDRESS),
    setting("--bot-pace <ms>", "least time that a bot takes over a move")
      .argParser(wholeNumber(0))
      .default(DEFAULT_BOT_PACE),
    setting("--bot-priority <priority>", "of bots and reviews; normal suits a machine that other programs keep busy")
      .choices(["low", "normal"])
      .default("low"),
    setting("--log-level <level>", "how much to log, as JSON on standard error").choices(LOG_LEVELS).default("info"),
  ];
  for (const option of options) command.addOption(option);
  return addStoreOptions(command).hook("preAction", settleLan);
}

/** Commander takes any value of a flag's variable as yes, and STOLIK_LAN=false must not open the server up. */
function settleLan(command: Command): void {
  if (command.getOptionValueSource("lan") === "env") {
    command.setOptionValue("lan", /^(1|true|yes|on)$/i.test(process.env.STOLIK_LAN ?? ""));
  }
  if (command.getOptionValue("lan") && command.getOptionValue("host")) {
    command.error("error: --lan cannot be used with --host");
  }
}
