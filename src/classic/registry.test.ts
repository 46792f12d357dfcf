import { expect, it } from "vitest";
import { classicSetupFor } from "./registry.ts";

it("refuses a classic table for a game that has no protocol", () => {
  expect(classicSetupFor({ game: "draughts", settings: {} } as never)).toEqual({
    ok: false,
    refusal: { code: "notClassicRules", params: { problem: "This game has no classic protocol." } },
  });
});
