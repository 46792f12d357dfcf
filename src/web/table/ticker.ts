import { useEffect, useState } from "preact/hooks";

/** Site time. The component is drawn again at this interval, if there is one. */
export function useSiteTime(client: { now(): number }, interval: number | undefined): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (interval === undefined) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return client.now();
}
