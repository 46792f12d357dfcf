import { expect, test } from "vitest";
import { letterOf } from "./letter-key.ts";

function press(key: string, held: string[] = [], code = "") {
  const has = (modifier: string) => held.includes(modifier);
  return { key, code, altKey: has("Alt"), ctrlKey: has("Control"), metaKey: has("Meta"), getModifierState: has };
}

test.each([[[]], [["AltGraph"]], [["Control", "Alt"]], [["Alt"]]])("Polish letters arrive with %j held", (held) => {
  expect([..."ąćęłńóśźżĄŻ"].map((key) => letterOf(press(key, held), "pl")).join("")).toBe("ĄĆĘŁŃÓŚŹŻĄŻ");
});

test("Alt gives Polish letters on a keyboard that has none", () => {
  expect(letterOf(press("x", ["Alt"], "KeyX"), "pl")).toBe("Ź");
  expect(letterOf(press("å", ["Alt"], "KeyA"), "pl")).toBe("Ą");
  expect(letterOf(press("Dead", ["Alt"], "KeyE"), "pl")).toBe("Ę");
});

test("the browser keeps its shortcuts", () => {
  for (const held of ["Control", "Meta", "Alt"]) expect(letterOf(press("d", [held], "KeyD"), "pl")).toBeUndefined();
  expect(letterOf(press("c", ["Control"], "KeyC"), "pl")).toBeUndefined();
  expect(letterOf(press("e", ["Alt"], "KeyE"), "en")).toBeUndefined();
});

test("only letters of the tile set count, and Italian drops its accents", () => {
  expect(letterOf(press("q"), "en")).toBe("Q");
  expect(letterOf(press("à"), "it")).toBe("A");
  for (const key of ["q", "à", "Enter", "1"]) expect(letterOf(press(key), "pl")).toBeUndefined();
  expect(letterOf(press("k"), "it")).toBeUndefined();
});
