import { useEffect, useState } from "preact/hooks";
import type { GenericSchema } from "valibot";
import type { Result } from "../../lib/result.ts";
import { request } from "./http.ts";

/** The answer to a `GET`, or nothing while it is awaited. A new `version` asks again, and keeps the old answer meanwhile. */
export function useAnswer<Answer>(
  path: string,
  schema: GenericSchema<unknown, Answer>,
  version = 0,
): Result<Answer> | undefined {
  const [latest, setLatest] = useState<{ path: string; answer: Result<Answer> }>();
  useEffect(() => {
    let isWanted = true;
    void request(path, schema).then((answer) => isWanted && setLatest({ path, answer }));
    return () => {
      isWanted = false;
    };
  }, [path, version]);
  return latest?.path === path ? latest.answer : undefined;
}
