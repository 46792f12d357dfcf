import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Affix, type Affixes, type Entry, expand, parseAffixes, parseEntries } from "./hunspell.ts";
import { overRegularForms } from "./italian-verbs.ts";
import { npmPackage, wordsByFrequency } from "./packages.ts";
import { commonWords, type Source } from "./source.ts";

// The dictionary's flags, by what their rules make.
const ROMAN_NUMERALS = /[£$]/;
/** Pronouns joined to a verb, and the superlative of every participle: dictionaries list few of these. */
const MECHANICAL = /[DIKLMbcghjlvy]/g;
/** Conjugations whose rules mix plain forms with joined pronouns. */
const MIXED = /[BCEPZamz]/;
const REGULAR_ERE_OR_IRE = /[BC]/;
const WITH_ISC = "t";
/** No flag, or the one that turns a final -lo into -la, -li and -le. */
const UNINFLECTED_OR_PRONOUN = /^(oJ?)?$/;

const PRONOUNS = "(?:(?:me|te|se|ce|ve|glie)(?:l[oaie]|ne)|(?:[mtcv]i|gli|le)[cs]i|[mtcvs]i|gli|l[oaie]|ne)";
const ONLY_PRONOUNS = new RegExp(`^${PRONOUNS}$`);
/** Endings that no noun or adjective shares, for the forms that the dictionary spells out one by one. */
const VERB_WITH_PRONOUNS = new RegExp(`..(?:[ae]ndo|iamo)${PRONOUNS}$|.(?:glie|[mtcv]e)(?:l[oaie]|ne)$`);

export function italian(): Source {
  const folder = npmPackage("dictionary-it", "2.0.0");
  const affixes = wholeWordAffixes(parseAffixes(readFileSync(join(folder, "index.aff"), "utf8")));
  const entries = parseEntries(readFileSync(join(folder, "index.dic"), "utf8")).filter(
    ({ flags }) => !ROMAN_NUMERALS.test(flags),
  );
  const stems = new Set(entries.map(({ stem }) => stem));
  const frequent = wordsByFrequency("it");
  const inUse = new Set(frequent);
  const isReflexiveInfinitive = (form: string): boolean => form.endsWith("rsi");
  const formsOf: Source["formsOf"] = (headwords) =>
    entries.filter(({ stem }) => headwords.has(stem)).flatMap((entry) => plainForms(entry, affixes, stems));

  return {
    words: entries.flatMap((entry) => [
      ...plainForms(entry, affixes, stems),
      ...expand(entry, affixes).filter((form) => inUse.has(form) || isReflexiveInfinitive(form)),
    ]),
    common: (grade) => commonWords(frequent, grade, formsOf),
    formsOf,
  };
}

/** Drops the rules that elide (dell'acqua) or truncate (andar, ventun). */
function wholeWordAffixes(affixes: Affixes): Affixes {
  const keepsWordWhole = ({ add, strip }: Affix): boolean =>
    !add.includes("'") && !/[rn]$/.test(add) && !(add === "" && strip === "e");
  return new Map([...affixes].map(([flag, rules]) => [flag, rules.filter(keepsWordWhole)]));
}

function plainForms(entry: Entry, affixes: Affixes, stems: ReadonlySet<string>): string[] {
  const { stem } = entry;
  const flags = entry.flags.replace(MECHANICAL, "");
  if (UNINFLECTED_OR_PRONOUN.test(flags) && VERB_WITH_PRONOUNS.test(stem)) return [];
  // Every form of this verb is built on "bev-", and listed by itself.
  if (stem === "bere") return [stem];

  const forms = expand({ stem, flags }, affixes);
  if (!MIXED.test(flags)) return forms;
  const takesIsc = flags.includes(WITH_ISC) || stems.has(stem.replace(/ire$/, "isce"));
  const wrong = REGULAR_ERE_OR_IRE.test(flags) ? overRegularForms(stem, stem.endsWith("ire") && takesIsc) : undefined;
  const paradigm = new Set(forms);
  return forms.filter((form) => !wrong?.has(form) && !hasJoinedPronoun(form, paradigm));
}

function hasJoinedPronoun(form: string, paradigm: ReadonlySet<string>): boolean {
  // The imperfect "temevi" and the participle "amati" only look the part.
  if (/[vt]i$/.test(form) && paradigm.has(`${form.slice(0, -1)}o`)) return false;
  for (let end = 2; end < form.length; end++) {
    const verb = form.slice(0, end);
    const isVerb = paradigm.has(verb) || (verb.endsWith("r") && paradigm.has(`${verb}e`));
    // After "fa" a pronoun doubles its consonant: fallo, fammi.
    const rest = form.slice(end).replace(/^([lmntc])\1/, verb.endsWith("fa") ? "$1" : "$&");
    if (isVerb && ONLY_PRONOUNS.test(rest)) return true;
  }
  return false;
}
