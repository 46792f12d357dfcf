/** Why something was not done: a code and its parameters. Words for people live in the message catalogues. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly params?: RefusalParams;
}

export type RefusalParams = Readonly<Record<string, string | number>>;

export interface Refused<Code extends string = string> {
  readonly ok: false;
  readonly refusal: Refusal<Code>;
}

export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refused<Code>;

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, params?: RefusalParams): Refused<Code> {
  return { ok: false, refusal: params ? { code, params } : { code } };
}
