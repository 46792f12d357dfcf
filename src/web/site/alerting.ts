import * as v from "valibot";
import { storedForPerson } from "../kit/stored.ts";

export const alertsAreOn = storedForPerson("notify", v.boolean(), false);

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Whether there can be a notification or an app's badge to look after. If not, nothing in `alerts/` is fetched. */
export function usesAlerts(): boolean {
  return alertsAreOn.value || isInstalled();
}
