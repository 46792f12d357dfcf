import * as v from "valibot";

type TypedObject = v.VariantOptions<"type">[number] & {
  readonly entries: { readonly type: { readonly literal: string } };
};

/** As `v.variant("type", options)`, which tries them in turn, but it goes straight to the one that the input names. */
// So that the page leaves out the schemas that only the server uses.
/* @__NO_SIDE_EFFECTS__ */
export function byType<const Options extends readonly TypedObject[]>(
  options: Options,
): v.LazySchema<Options[number] | v.VariantSchema<"type", Options, undefined>> & { readonly options: Options } {
  const named = new Map<unknown, Options[number]>(options.map((option) => [option.entries.type.literal, option]));
  const variant = v.variant("type", options);
  // Only the variant can word the refusal of an unknown type.
  const schema = v.lazy((input) => named.get(Object(input).type) ?? variant);
  return Object.assign(schema, { options });
}
