import { expect, test } from "vitest";
import { checkChatLine, checkName, tidy } from "./text.ts";

test.each([
  ["Ann Lee", "Ann Lee\u2800"],
  ["Ann Lee", "Ann\u2800Lee"],
  ["Ann Lee", "Ann \u200D Lee"],
  ["Ann Lee", "Ann\u3164Lee\uFE0F"],
  ["Ann Lee", "\u0410nn L\u0435\u0435"],
  ["Straße", "STRASSE"],
  ["STRAẞE", "strasse"],
  ["Żaneta", "Z\u200D\u0307ANETA"],
  ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
])("%j cannot sit beside %j", (one, other) => {
  expect(checkName(other, [one])).toMatchObject({ refusal: { code: "nameTaken" } });
  expect(checkName(one, [other])).toMatchObject({ refusal: { code: "nameTaken" } });
});

test.each(["Łukasz", "Zaneta", "Оля", "👩‍👩‍👧", "李", "علی‌رضا"])("%j is a name of its own, kept as typed", (name) => {
  expect(checkName(name, ["Lukasz", "Żaneta", "Ola", "👩"])).toEqual({ ok: true, value: name });
});

test.each(["\u2800", "\u200D \u200C", "\u115F\u1160", "\u0301", "\u{E0041}", "\u{1D159}"])("%j is blank", (text) => {
  expect(checkName(text, [])).toMatchObject({ refusal: { code: "nameEmpty" } });
  expect(checkChatLine(text)).toMatchObject({ refusal: { code: "chatEmpty" } });
});

test("no mark that turns text around is kept", () => {
  expect(tidy("a\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069b")).toBe("ab");
});
