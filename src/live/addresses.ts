import ipaddr from "ipaddr.js";
import type { PersonId } from "../lib/ids.ts";

/** Of the eight groups in an IPv6 address. A subscriber is given a whole /64, and may use any address in it. */
const NETWORK_GROUPS = 4;
const MOST_REMEMBERED = 50_000;
/** Those whose address this node has not seen share one turn. */
const UNKNOWN_ADDRESS = "";

/** What a client's IP address counts as, for every limit and share. */
export function countedAddress(ip: string): string {
  if (!ip.includes(":") || !ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  const network = address.parts.slice(0, NETWORK_GROUPS).map((group) => group.toString(16));
  return `${network.join(":")}::/64`;
}

/** Where the latest visitors came from, so that their bots' time can be counted. It is only ever in memory. */
export class RecentAddresses {
  /** Oldest first. */
  readonly #addresses = new Map<PersonId, string>();

  note(person: PersonId, address: string): void {
    this.#addresses.delete(person);
    this.#addresses.set(person, address);
    if (this.#addresses.size <= MOST_REMEMBERED) return;
    const [oldest] = this.#addresses.keys();
    if (oldest !== undefined) this.#addresses.delete(oldest);
  }

  /** The address of the first of these people who has been seen. */
  of(people: readonly (PersonId | undefined)[]): string {
    const addresses = people.map((person) => (person === undefined ? undefined : this.#addresses.get(person)));
    return addresses.find((address) => address !== undefined) ?? UNKNOWN_ADDRESS;
  }
}
