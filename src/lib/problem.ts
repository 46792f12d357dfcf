import * as v from "valibot";

const LONGEST_PROBLEM = 200;

/** What is wrong with a message, for the programmer who sent it. `field` names the part of it that was checked. */
export function describeProblem([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]], field?: string): string {
  const path = [field, v.getDotPath(issue)].filter(Boolean).join(".");
  return (path ? `${path}: ${issue.message}` : issue.message).slice(0, LONGEST_PROBLEM);
}
