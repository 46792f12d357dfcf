import type { Language } from "../../games/game.ts";
import type { RefusalParams } from "../../lib/result.ts";

/** The forms that each language needs for whole numbers. `#` stands for the number. */
interface PluralForms {
  readonly en: { readonly one: string; readonly other: string };
  readonly it: { readonly one: string; readonly other: string };
  readonly pl: { readonly one: string; readonly few: string; readonly many: string };
}

export interface Grammar<Forms> {
  /** `plural(5, { one: "# punkt", few: "# punkty", many: "# punktów" })`. It takes a refusal's parameter as it comes. */
  plural(count: number | string | undefined, forms: Forms): string;
  /** "Ada, Bo and Cy" */
  list(items: readonly string[]): string;
}

export function grammarOf<Code extends Language>(code: Code): Grammar<PluralForms[Code]> {
  const rules = new Intl.PluralRules(code);
  const numbers = new Intl.NumberFormat(code);
  const lists = new Intl.ListFormat(code === "en" ? "en-GB" : code);
  return {
    plural(count, forms): string {
      const byCategory: Partial<Record<Intl.LDMLPluralRule, string>> = forms;
      const form = byCategory[rules.select(Number(count))] ?? byCategory.other ?? byCategory.few ?? "#";
      return form.replace("#", numbers.format(Number(count)));
    },
    list: (items) => lists.format(items),
  };
}

/** Words for every code of a union: one that is missing fails the type check. */
export type RefusalWords<Code extends string = string> = Readonly<Record<Code, (params: RefusalParams) => string>>;
