import { MOVE_OUTCOMES, type Scoreboard } from "../games/scoring.ts";

/** `SEAT TEXT RESULT SCORES…`, such as `0 h8` or `1 QUIZ 44 214 198`: every move stores it, so it is kept short. */
export function writeScoreboard({ scores, lastMove }: Scoreboard): string {
  const result = lastMove?.points ?? lastMove?.outcome ?? "";
  return `${lastMove?.seat ?? ""} ${lastMove?.text ?? ""} ${result} ${scores.join(" ")}`.trimEnd();
}

export function readScoreboard(written: string): Scoreboard {
  const [seat, text, result, ...rest] = written.split(" ");
  const scores = rest.map(Number);
  if (!seat) return { scores };
  const outcome = MOVE_OUTCOMES.find((known) => known === result);
  const points = result && !outcome ? Number(result) : undefined;
  return { scores, lastMove: { seat: Number(seat), text: text || undefined, points, outcome } };
}
