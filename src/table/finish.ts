/** `placed` is neither first nor last, as the second of three is. */
export type Finish = "won" | "drawn" | "placed" | "lost";

/** How a place compares with the other players' places. */
export function finishOf(place: number, others: readonly number[]): Finish {
  if (others.every((other) => other > place)) return "won";
  if (others.every((other) => other >= place)) return "drawn";
  return others.some((other) => other > place) ? "placed" : "lost";
}
