// In place of the library's own types, which would bring all of Node's globals into the page's type check.
export class CsvError extends Error {
  readonly records: unknown;
}

export function parse(input: string, options: object): string[][];
