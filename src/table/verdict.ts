/** `placed` is neither first nor last, as the second of three is. */
export type Verdict = "won" | "drawn" | "placed" | "lost";

/** How a place compares with the other players' places. */
export function verdictOf(place: number, others: readonly number[]): Verdict {
  if (others.every((other) => other > place)) return "won";
  if (others.every((other) => other >= place)) return "drawn";
  return others.some((other) => other > place) ? "placed" : "lost";
}
