import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

/** Under a sub-path, other sites share this browser's storage. */
const PREFIX = "stolik.";

function load<Value>(key: string, schema: v.GenericSchema<unknown, Value>, fallback: Value): Value {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return fallback;
  }
}

/** A signal that survives a reload and is shared between tabs. Call it once for a name, at the top of a module. */
export function stored<Value>(name: string, schema: v.GenericSchema<unknown, Value>, fallback: Value): Signal<Value> {
  const key = PREFIX + name;
  const kept = signal(load(key, schema, fallback));
  let saved = kept.peek();
  kept.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full or switched off: the value lasts until the page closes.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = load(key, schema, fallback);
    kept.value = saved;
  });
  return kept;
}
