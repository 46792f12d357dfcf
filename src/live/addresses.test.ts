import { expect, test } from "vitest";
import { countedAddress } from "./addresses.ts";

test.each([
  ["127.0.0.2", "127.0.0.2"],
  ["::ffff:127.0.0.2", "127.0.0.2"],
  ["::ffff:7f00:3", "127.0.0.3"],
  ["2001:db8:0:1::5", "2001:db8:0:1::/64"],
  ["2001:0DB8:0000:0001:ffff:1:2:3", "2001:db8:0:1::/64"],
  ["2001:db8:0:2::5", "2001:db8:0:2::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["unknown", "unknown"],
])("%s counts as %s", (ip, counted) => {
  expect(countedAddress(ip)).toBe(counted);
});
