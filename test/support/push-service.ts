import { execFileSync } from "node:child_process";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { createServer, globalAgent } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import type { PushMessage } from "../../src/api/push.ts";
import { scratchFolder } from "./cli.ts";
import { findProgram, requireProgram } from "./programs.ts";

export const hasOpenssl = requireProgram(findProgram("openssl"), "OpenSSL", "apt-get install openssl");

export interface Push {
  headers: IncomingHttpHeaders;
  message: PushMessage;
  /** The signed claims, and the key that signed them. */
  sender: { aud: string; sub: string; exp: number; key: string };
}

/** One browser's subscription. */
export class Inbox {
  readonly #pair = createECDH("prime256v1");
  readonly #auth = randomBytes(16);
  readonly subscription;
  readonly pushes: Push[] = [];
  /** Replace it to fail or to stall. */
  answer = (response: ServerResponse): unknown => response.writeHead(201).end();

  constructor(endpoint: string) {
    const keys = { p256dh: this.#pair.generateKeys("base64url"), auth: this.#auth.toString("base64url") };
    this.subscription = { endpoint, expirationTime: null, keys };
  }

  /** The titles that have come since the last call. */
  take() {
    return this.pushes.splice(0).map(({ message }) => message.title);
  }

  /** RFC 8291 and RFC 8188, written apart from the library that encrypts. */
  decrypt(body: Buffer): PushMessage {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#pair.getPublicKey(), senderKey]);
    const secret = Buffer.from(hkdfSync("sha256", this.#pair.computeSecret(senderKey), this.#auth, info, 32));
    const derive = (name: string, bytes: number) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, bytes));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }
}

/** RFC 8292. */
function senderOf(authorization = ""): Push["sender"] {
  const [, signed, claims, signature, key] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" });
  const checking = { key: publicKey, dsaEncoding: "ieee-p1363" } as const;
  expect(verify("sha256", Buffer.from(signed), checking, Buffer.from(signature, "base64url"))).toBe(true);
  return { ...JSON.parse(Buffer.from(claims, "base64url").toString()), key };
}

/** A push service on loopback, with a certificate that this process trusts until the test ends. */
export async function startPushService() {
  const folder = scratchFolder();
  const [keyFile, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=push";
  const output = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", keyFile, "-out", certificate];
  execFileSync("openssl", [...request.split(" "), ...output], { stdio: "ignore" });

  const inboxes = new Map<string, Inbox>();
  const cert = readFileSync(certificate);
  const server = createServer({ key: readFileSync(keyFile), cert }, async (incoming, response) => {
    const { url = "", headers } = incoming;
    const inbox = inboxes.get(url);
    if (!inbox) throw new Error(`Nobody subscribed at ${url}.`);
    const message = inbox.decrypt(await buffer(incoming));
    inbox.pushes.push({ headers, message, sender: senderOf(headers.authorization) });
    inbox.answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  globalAgent.options.ca = cert;
  onTestFinished(() => {
    globalAgent.options.ca = undefined;
    server.close().closeAllConnections();
  });

  const port = String(server.address().port);
  return {
    host: `127.0.0.1:${port}`,
    pushHosts: [{ name: "127.0.0.1", port }],
    certificate,
    newInbox() {
      const path = `/inbox/${randomBytes(8).toString("hex")}`;
      const inbox = new Inbox(`https://127.0.0.1:${port}${path}`);
      inboxes.set(path, inbox);
      return inbox;
    },
  };
}
