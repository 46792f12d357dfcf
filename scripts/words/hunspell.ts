/** The part of the Hunspell format that the Italian dictionary uses: one-character flags, no continuation classes. */

export interface Entry {
  readonly stem: string;
  readonly flags: string;
}

export interface Affix {
  readonly isPrefix: boolean;
  /** Whether a prefix and a suffix may be applied together. */
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
}

export type Affixes = ReadonlyMap<string, readonly Affix[]>;

export function parseEntries(dic: string): Entry[] {
  const [_count, ...lines] = dic.split("\n");
  return lines.flatMap((line) => {
    const [stem, flags = ""] = line.trim().split("/");
    return stem ? [{ stem, flags }] : [];
  });
}

export function parseAffixes(aff: string): Affixes {
  const affixes = new Map<string, Affix[]>();
  let combines = false;
  for (const line of aff.split("\n")) {
    const [kind, flag = "", strip = "", add = "", condition = "."] = line.trim().split(/\s+/);
    if (kind !== "PFX" && kind !== "SFX") continue;
    const rules = affixes.get(flag);
    if (!rules) {
      // A flag's first line is its header.
      combines = strip === "Y";
      affixes.set(flag, []);
      continue;
    }
    const isPrefix = kind === "PFX";
    rules.push({
      isPrefix,
      combines,
      strip: strip === "0" ? "" : strip,
      add: add === "0" ? "" : add,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
  }
  return affixes;
}

/** The stem and every form that its flags give it. */
export function expand({ stem, flags }: Entry, affixes: Affixes): string[] {
  const rules = [...flags].flatMap((flag) => affixes.get(flag) ?? []).filter((rule) => fits(stem, rule));
  const suffixes = rules.filter((rule) => !rule.isPrefix);
  const withSuffix = ({ strip, add }: Affix): string => stem.slice(0, stem.length - strip.length) + add;
  const prefixed = rules
    .filter((rule) => rule.isPrefix)
    .flatMap((prefix) => {
      const bases = [stem, ...suffixes.filter((suffix) => suffix.combines && prefix.combines).map(withSuffix)];
      return bases.map((base) => prefix.add + base.slice(prefix.strip.length));
    });
  return [stem, ...suffixes.map(withSuffix), ...prefixed];
}

function fits(stem: string, { isPrefix, strip, condition }: Affix): boolean {
  return condition.test(stem) && (isPrefix ? stem.startsWith(strip) : stem.endsWith(strip));
}
