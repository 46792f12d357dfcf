import { expect, test } from "vitest";
import { grammarOf } from "./grammar.ts";

test.each([
  [0, "0 punktów"],
  [1, "1 punkt"],
  [2, "2 punkty"],
  [5, "5 punktów"],
  [12, "12 punktów"],
  [21, "21 punktów"],
  ["22", "22 punkty"],
  [112, "112 punktów"],
])("Polish counts %s as %s", (count, expected) => {
  expect(grammarOf("pl").plural(count, { one: "# punkt", few: "# punkty", many: "# punktów" })).toBe(expected);
});

test("an Italian million, which has a plural category of its own, takes the ordinary plural", () => {
  expect(grammarOf("it").plural(1_000_000, { one: "# punto", other: "# punti" })).toBe("1.000.000 punti");
});

test("names are joined as each language joins them", () => {
  const names = ["Ada", "Bo", "Cy"];
  expect((["en", "pl", "it"] as const).map((code) => grammarOf(code).list(names))).toEqual([
    "Ada, Bo and Cy",
    "Ada, Bo i Cy",
    "Ada, Bo e Cy",
  ]);
});
