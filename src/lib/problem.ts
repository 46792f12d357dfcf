import * as v from "valibot";

const LONGEST_PROBLEM = 200;

/** What is wrong with a message, for the programmer who sent it. */
export function describeProblem([issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): string {
  const path = v.getDotPath(issue);
  return (path ? `${path}: ${issue.message}` : issue.message).slice(0, LONGEST_PROBLEM);
}
