import * as v from "valibot";
import type { Random } from "./random.ts";

/** Each kind of id is a type of its own, so that no other string can stand for one. */
export const personIdSchema = v.pipe(v.string(), v.brand("PersonId"));
export type PersonId = v.InferOutput<typeof personIdSchema>;

export const deviceIdSchema = v.pipe(v.string(), v.brand("DeviceId"));
export type DeviceId = v.InferOutput<typeof deviceIdSchema>;

export const logIdSchema = v.pipe(v.string(), v.brand("LogId"));
export type LogId = v.InferOutput<typeof logIdSchema>;

export const tableIdSchema = v.pipe(logIdSchema, v.brand("TableId"));
export type TableId = v.InferOutput<typeof tableIdSchema>;

export const groupIdSchema = v.pipe(logIdSchema, v.brand("GroupId"));
export type GroupId = v.InferOutput<typeof groupIdSchema>;

export const tournamentIdSchema = v.pipe(logIdSchema, v.brand("TournamentId"));
export type TournamentId = v.InferOutput<typeof tournamentIdSchema>;

const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 71 bits: never repeated, and no secret. */
const ID_LENGTH = 12;
/** 131 bits. */
const KEY_LENGTH = 22;

function randomText(length: number, random: Random): string {
  return Array.from({ length }, () => LETTERS.charAt(random(LETTERS.length))).join("");
}

export function newId(random: Random): string {
  return randomText(ID_LENGTH, random);
}

export function newPersonId(random: Random): PersonId {
  return v.parse(personIdSchema, newId(random));
}

export function newTableId(random: Random): TableId {
  return v.parse(tableIdSchema, newId(random));
}

export function newGroupId(random: Random): GroupId {
  return v.parse(groupIdSchema, newId(random));
}

export function newTournamentId(random: Random): TournamentId {
  return v.parse(tournamentIdSchema, newId(random));
}

/** A secret: a token, or the key of a link. */
export function newKey(random: Random): string {
  return randomText(KEY_LENGTH, random);
}
