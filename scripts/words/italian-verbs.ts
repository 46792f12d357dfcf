// The dictionary conjugates every verb in -ere and -ire as a regular one, and lists the irregular forms besides.
// So it accepts "obbedo" and "teno" along with "obbedisco" and "tengo".

const FIRST_PERSON_AND_SUBJUNCTIVE = ["o", "ono", "a", "ano"];
const SECOND_AND_THIRD_PERSON = ["i", "e"];
const FUTURE_AND_CONDITIONAL = "ò ai à emo ete anno ei esti ebbe emmo este ebbero".split(" ").map((end) => `er${end}`);
const WEAK_PAST = ["ei", "etti", "é", "ette", "erono", "ettero"];

const HAS_WEAK_PAST =
  /(batt|ced|sist|pet|cred|dov|pot|[fp]rem|gem|tem|miet|pend|perd|sied|cev|flett|comb|splend|strid|tess|vend|god|cern|mesc|fend|vert|nett|solv|esig|compi|fott|^rend)ere$/;
/** Verbs that are right with -isc- and without it. */
const HAS_TWO_PRESENTS = /(applaud|sorb|ghiott|^ment|nutr|langu|assal|[rd]ipart|segu|sboll|vest|aborr)ire$/;

const IRREGULAR: readonly (readonly [infinitive: RegExp, wrongEndings: readonly string[]])[] = [
  [
    /(ten|man|val|[vds]ol|gli|spegn|sap|dov|pot|av|par|[ti]ac|uoc)ere$|(sal|usc|mor|^ud|^riud)ire$/,
    FIRST_PERSON_AND_SUBJUNCTIVE,
  ],
  [/(ten|[vds]ol|sap|dov|pot|av)ere$|(usc|mor|^ud|^riud)ire$/, SECOND_AND_THIRD_PERSON],
  [/(ten|man|val|[vd]ol|sap|dov|pot|av|par|cad|^ved|rived|^viv)ere$/, FUTURE_AND_CONDITIONAL],
];

/** The forms that the regular rules give this verb and the language does not. */
export function overRegularForms(infinitive: string, takesIsc: boolean): Set<string> {
  const endings = IRREGULAR.flatMap(([verbs, wrongEndings]) => (verbs.test(infinitive) ? wrongEndings : []));
  if (infinitive.endsWith("ere") && !HAS_WEAK_PAST.test(infinitive)) endings.push(...WEAK_PAST);
  if (takesIsc && !HAS_TWO_PRESENTS.test(infinitive)) {
    endings.push(...FIRST_PERSON_AND_SUBJUNCTIVE, ...SECOND_AND_THIRD_PERSON);
  }
  return new Set(endings.map((ending) => infinitive.replace(/[ei]re$/, ending)));
}
