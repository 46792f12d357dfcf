import { onTestFinished, vi } from "vitest";

/** Makes a pure function throw, with a secret in its message, until it is restored or the test ends. */
export function breakRule(rules, name: string) {
  const spy = vi.spyOn(rules, name).mockImplementation(function brokenRule() {
    throw new RangeError("No such rack:\n    at SECRET");
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}
