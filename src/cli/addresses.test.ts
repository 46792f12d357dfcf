import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { listeningAddress, sharedHostnames } from "./addresses.ts";
import { addServeOptions, type ServeOptions } from "./serve-options.ts";

const ipv4 = (address: string, internal = false) =>
  ({ address, internal, family: "IPv4", netmask: "", mac: "", cidr: null }) as const;
const INTERFACES = { lo: [ipv4("127.0.0.1", true)], docker0: [ipv4("172.17.0.1")], wlan0: [ipv4("192.168.1.20")] };

function optionsFrom(args: string[], env: Record<string, string> = {}) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const command = addServeOptions(new Command()).action(() => {});
  return command.parse(args, { from: "user" }).opts<ServeOptions>();
}

test.each([
  [[], {}, "127.0.0.1"],
  [[], { STOLIK_LAN: "false" }, "127.0.0.1"],
  [[], { STOLIK_LAN: "" }, "127.0.0.1"],
  [[], { STOLIK_LAN: "1" }, "0.0.0.0"],
  [["--lan"], {}, "0.0.0.0"],
  [["--host", "::1"], {}, "::1"],
])("with %j and %j the server listens on %s", (args, env, address) => {
  expect(listeningAddress(optionsFrom(args, env))).toBe(address);
});

test("every flag is also an environment variable", () => {
  for (const { long, envVar } of addServeOptions(new Command()).options) {
    expect(envVar).toBe(long?.replace("--", "stolik-").replaceAll("-", "_").toUpperCase());
  }
});

test.each(["https://example.org/games", "https://example.org/games//?x#y"])("%s is the sub-path /games/", (url) => {
  expect(optionsFrom(["--public-url", url]).publicUrl?.href).toBe("https://example.org/games/");
});

test("the address offered first is one that a phone can reach, and loopback offers none", () => {
  expect(sharedHostnames("0.0.0.0", INTERFACES)).toEqual(["192.168.1.20", "172.17.0.1"]);
  expect(sharedHostnames("fd00::1", INTERFACES)).toEqual(["[fd00::1]"]);
  for (const address of ["127.0.0.1", "127.0.0.5", "::1", "localhost"])
    expect(sharedHostnames(address, INTERFACES)).toEqual([]);
});
