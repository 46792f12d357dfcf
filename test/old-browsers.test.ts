import { expect, test } from "vitest";
import { tooNewInCss, tooNewInScript } from "../scripts/old-browsers.ts";

test.each([
  [".a:has(.b){top:0}", ["has"]],
  [".a{--face:color-mix(in srgb, var(--b), red)}", ["color-mix"]],
  [".a{top:0;grid-template-columns:subgrid}", ["subgrid"]],
  ["@media (min-width:1px){.a{height:2lh;field-sizing:content}}", ["lh", "field-sizing", "content"]],
  ["@starting-style{.a{top:0}}", ["starting-style"]],
  ["@container stage (width>3px){.a:is(.b):focus-visible{width:min(1cqw,2dvh);overflow:clip}}", []],
])("the build's verdict on %s", (sheet, tooNew) => {
  expect(tooNewInCss(sheet)).toEqual(tooNew);
});

test("the build refuses a pattern that looks behind, which Safari 16.0 cannot compile", () => {
  expect(tooNewInScript('RegExp("(?<=a)b")')).toHaveLength(1);
  expect(tooNewInScript("/(?<name>a)b/")).toEqual([]);
});
