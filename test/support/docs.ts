import { readFileSync } from "node:fs";

/** The first block of code in this language on a page of the docs. */
export function codeBlock(page: string, language: string) {
  const markdown = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return markdown.split(`\`\`\`${language}\n`)[1].split("\n```")[0];
}
