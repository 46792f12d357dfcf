import * as v from "valibot";
import { expect, test } from "vitest";
import { byType } from "./by-type.ts";

const OPTIONS = [
  v.object({ type: v.literal("say"), text: v.string() }),
  v.object({ type: v.literal("sit"), seat: v.optional(v.number(), 0) }),
];

test.each([
  { type: "say", text: "hi", extra: 1 },
  { type: "sit" },
  { type: "say" },
  { type: "sit", seat: "1" },
  { type: "constructor" },
  { type: ["say"], text: "hi" },
  {},
  "say",
  null,
  undefined,
])("%j is read, or refused, just as by a variant", (input) => {
  const read = (schema) => {
    const { success, output, issues } = v.safeParse(schema, input);
    return success ? output : v.flatten(issues);
  };
  expect(read(byType(OPTIONS))).toEqual(read(v.variant("type", OPTIONS)));
});
