import { signal } from "@preact/signals";
import * as v from "valibot";
import { CODE_HEADER, type Created, createdSchema, type SiteInfo, siteInfoSchema } from "../../api/http.ts";
import type { Result } from "../../lib/result.ts";
import { storedForPerson } from "../kit/stored.ts";
import { post, request } from "./http.ts";

/** What this server offers; nothing until it has said. */
export const site = signal<SiteInfo>();

export async function loadSite(): Promise<void> {
  const answer = await request("site", siteInfoSchema);
  if (answer.ok) site.value = answer.value;
}

export const accessCode = storedForPerson("code", v.string(), "");

/** A table may need the operator's code, whether it is made from a plan or from a record. */
export function codeHeader(): Record<string, string> {
  return { [CODE_HEADER]: encodeURIComponent(accessCode.value) };
}

export function createTable(path: string, body: object): Promise<Result<Created>> {
  return post(path, createdSchema, { body, headers: codeHeader() });
}

const IS_LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Whether a link from `fullAddress` is of no use to anyone else. */
export function isLocalOnly(): boolean {
  return IS_LOOPBACK && site.value !== undefined && site.value.publicUrl === undefined;
}

/** The address that worked for this visitor will work for their friends, unless it is the computer's own. */
export function fullAddress(path: string): string {
  return new URL(path, (IS_LOOPBACK && site.value?.publicUrl) || document.baseURI).href;
}
