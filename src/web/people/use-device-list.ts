import { useState } from "preact/hooks";
import { type DeviceList, deviceListSchema } from "../../api/people.ts";
import type { Refusal } from "../../lib/result.ts";
import { useAnswer } from "../net/use-answer.ts";

interface DeviceListAnswer {
  readonly list: DeviceList | undefined;
  readonly refusal: Refusal | undefined;
  refresh(): void;
}

/** The person's ways back, as they are now: another device may have changed them since this page loaded. */
export function useDeviceList(): DeviceListAnswer {
  const [version, setVersion] = useState(0);
  const answer = useAnswer("me/devices", deviceListSchema, version);
  return {
    list: answer?.ok ? answer.value : undefined,
    refusal: answer?.ok === false ? answer.refusal : undefined,
    refresh: () => setVersion((last) => last + 1),
  };
}
