import { createECDH, randomBytes } from "node:crypto";
import { ALERT_KINDS } from "../src/api/push.ts";
import type { Contender } from "./driver.ts";
import { call, newToken, openTable, serve } from "./stolik.ts";

/** Every player has a subscription with every kind off, so each move is examined and nothing is sent. */
export const subscribed: Contender = {
  start: async (folder) => [await serve(["--data", folder, "--push-hosts", "localhost"])],
  openPair: async (nodes, index) => (await openTable(nodes, index, newSubscriber)).pair,
};

async function newSubscriber(site: string): Promise<string> {
  const token = await newToken(site);
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const endpoint = `https://localhost:${new URL(site).port}/`;
  await call(`${site}api/push`, token, { endpoint, keys, off: ALERT_KINDS });
  return token;
}
