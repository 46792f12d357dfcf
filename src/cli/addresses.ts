import { BlockList, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { ServeOptions } from "./serve-options.ts";

const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = ["0.0.0.0", "::"] as const;
/** Bridges and tunnels, which a phone in the same room cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|VMware|vboxnet|VirtualBox|vEthernet|tun|utun|wg|tailscale)/i;

const loopbacks = new BlockList();
loopbacks.addSubnet("127.0.0.0", 8);
loopbacks.addAddress("::1", "ipv6");

export function listeningAddress({ lan, host }: Pick<ServeOptions, "lan" | "host">): string {
  return lan ? EVERY_INTERFACE[0] : host || LOOPBACK;
}

/** The names by which other devices can reach a server that listens on `address`, likeliest first, as in a URL. */
export function sharedHostnames(
  address: string,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string[] {
  if (address === "localhost" || loopbacks.check(address, isIPv6(address) ? "ipv6" : "ipv4")) return [];
  if (!isEveryInterface(address)) return [inUrl(address)];
  return Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, addresses = []]) => addresses.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map((found) => found.address);
}

/** The name by which this computer reaches a server that listens on `address`, as in a URL. */
export function localHostname(address: string): string {
  return address === LOOPBACK || isEveryInterface(address) ? "localhost" : inUrl(address);
}

function isEveryInterface(address: string): boolean {
  return EVERY_INTERFACE.some((wildcard) => wildcard === address);
}

function inUrl(address: string): string {
  return isIPv6(address) ? `[${address}]` : address;
}

/** Why a port could not be opened, in one sentence. `flag` is the option that chooses another. */
export function listenFailure(cause: unknown, address: string, port: number, flag: string): Error {
  const code = cause instanceof Error && "code" in cause ? cause.code : undefined;
  if (code === "EADDRINUSE")
    return new Error(`Port ${port} is already in use; choose another with ${flag}.`, { cause });
  if (code === "EACCES")
    return new Error(`Port ${port} needs more privileges; choose another with ${flag}.`, { cause });
  return new Error(`This computer cannot listen on ${address}; check --host.`, { cause });
}
