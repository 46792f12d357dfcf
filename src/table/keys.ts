import type { Random } from "../games/random.ts";
import type { TableEvent } from "./events.ts";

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
