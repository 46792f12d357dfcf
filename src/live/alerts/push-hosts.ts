// A subscription's address comes from a stranger, who must not be able to aim the server at anything else.

/** Those of Chrome and its kin (and of their test builds), Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  "fcm.googleapis.com",
  "android.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
  "*.push.apple.com",
  "*.notify.windows.com",
];
const HTTPS_PORT = "443";

export interface PushHost {
  /** `*.example.org` stands for any name under it. */
  readonly name: string;
  /** Without one, any port will do. */
  readonly port: string | undefined;
}

/** Reads `HOST` or `HOST:PORT`. */
export function readPushHost(text: string): PushHost | undefined {
  const url = /^(\*\.)?[^\s/\\?#@*]+$/.test(text) ? URL.parse(`https://${text}`) : null;
  return url ? { name: url.hostname, port: /:\d+$/.test(text) ? url.port || HTTPS_PORT : undefined } : undefined;
}

export function isPushService(url: URL, operatorsHosts: readonly PushHost[]): boolean {
  if (url.protocol !== "https:" || url.username || url.password) return false;
  const hosts = [...KNOWN_HOSTS.map((name) => ({ name, port: HTTPS_PORT })), ...operatorsHosts];
  return hosts.some(({ name, port }) => {
    const hasName = name.startsWith("*.") ? url.hostname.endsWith(name.slice(1)) : url.hostname === name;
    return hasName && (port === undefined || port === (url.port || HTTPS_PORT));
  });
}
