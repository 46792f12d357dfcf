import type { Random } from "../games/random.ts";
import type { Keys, TableEvent } from "./events.ts";

const KEY_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 71 bits: never repeated, and no secret. */
const ID_LENGTH = 12;
/** 131 bits. */
const KEY_LENGTH = 22;

function randomText(length: number, random: Random): string {
  return Array.from({ length }, () => KEY_LETTERS.charAt(random(KEY_LETTERS.length))).join("");
}

export function newId(random: Random): string {
  return randomText(ID_LENGTH, random);
}

export function newKey(random: Random): string {
  return randomText(KEY_LENGTH, random);
}

export function issueKeys(random: Random): TableEvent {
  return { type: "keysIssued", keys: { invite: newKey(random), watch: newKey(random), replay: newKey(random) } };
}

/** The replay link stays: it lets nobody into the company, and it belongs to the players as much as to the host. */
export function replaceKeys({ replay }: Keys, random: Random): TableEvent {
  return { type: "keysIssued", keys: { invite: newKey(random), watch: newKey(random), replay } };
}
