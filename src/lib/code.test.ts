import { expect, test } from "vitest";
import { newCode, PERSONAL_CODE_LENGTH, readCode, writeCode } from "./code.ts";
import { seededRandom } from "./random.ts";

test("a code is read back as it was made, and uses all 29 symbols", () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 100 }, () => newCode(PERSONAL_CODE_LENGTH, random));
  expect(codes.map((code) => readCode(writeCode(code)))).toEqual(codes);
  expect(new Set(codes.join("")).size).toBe(29);
  expect(writeCode(codes[0])).toMatch(/^\w{4}-\w{4}-\w{4}-\w{4}$/);
});

test.each([
  "0125-8VAC",
  " 0125 8vac\n",
  "oIzs–buac.",
  "0l25\u00a08\u200bVAC",
  "０１２５８ＶＡＣ",
  "https://example.org/games/sign-in#01258VAC",
])("%j is read as the same code", (typed) => {
  expect(readCode(typed)).toBe("01258VAC");
});
