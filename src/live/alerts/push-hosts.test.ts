import { expect, test } from "vitest";
import { isPushService, readPushHost } from "./push-hosts.ts";
import { contactOf } from "./push-sender.ts";

const allows = (address: string, ...hosts: string[]) => isPushService(new URL(address), hosts.map(readPushHost));

test.each([
  "https://fcm.googleapis.com/wp/x",
  "https://FCM.googleapis.com:443/fcm/send/x",
  "https://updates.push.services.mozilla.com/wpush/v2/x",
  "https://web.push.apple.com/x",
  "https://wns2-db5p.notify.windows.com/w/?token=x",
])("%s is a browser's push service", (address) => expect(allows(address)).toBe(true));

test.each([
  "http://fcm.googleapis.com/x",
  "https://fcm.googleapis.com:8443/x",
  "https://user@fcm.googleapis.com/x",
  "https://fcm.googleapis.com@example.org/x",
  "https://fcm.googleapis.com.example.org/x",
  "https://example.org/fcm.googleapis.com",
  "https://example.org\\.push.apple.com/x",
  "https://notpush.apple.com/x",
  "https://storage.googleapis.com/x",
  "https://localhost/x",
  "https://127.0.0.1/x",
])("%s is not", (address) => expect(allows(address)).toBe(false));

test("the operator adds a host, a host's port or a domain, for HTTPS only", () => {
  expect(allows("https://push.example.org:8443/x", "Push.Example.org")).toBe(true);
  expect(allows("https://push.example.org/x", "push.example.org:443")).toBe(true);
  expect(allows("https://push.example.org:8443/x", "push.example.org:443")).toBe(false);
  expect(allows("https://[::1]:8443/x", "[::1]:8443")).toBe(true);
  expect(allows("https://a.example.org/x", "*.example.org")).toBe(true);
  expect(allows("https://a.example.org/x", "example.org")).toBe(false);
  expect(allows("http://example.org/x", "example.org")).toBe(false);
  expect(["*", "https://example.org", "a@example.org", "example.org:x"].filter(readPushHost)).toEqual([]);
});

test("the site's contact is never a name that Apple refuses", () => {
  expect(contactOf(new URL("https://games.example.org:8443/stolik/"))).toBe("https://games.example.org");
  for (const address of [
    "https://localhost",
    "https://pi.local",
    "https://192.168.1.20",
    "https://[::1]",
    "http://a.org",
  ]) {
    expect(contactOf(new URL(address))).toBe(contactOf(undefined));
  }
});
