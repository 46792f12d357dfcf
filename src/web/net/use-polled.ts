import { useEffect, useState } from "preact/hooks";
import type * as v from "valibot";
import { request } from "./http.ts";

/** The latest answer to a request that is repeated while there is a path and the page is in view, and for each new `version`. */
export function usePolled<Answer>(
  path: string | undefined,
  schema: v.GenericSchema<unknown, Answer>,
  interval: number,
  version?: unknown,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  useEffect(() => {
    if (path === undefined) return undefined;
    const ask = async (): Promise<void> => {
      const latest = document.hidden ? undefined : await request(path, schema);
      if (latest?.ok) setAnswer(latest.value);
    };
    void ask();
    const timer = setInterval(ask, interval);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [path, interval, version]);
  return answer;
}
