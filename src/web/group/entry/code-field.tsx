import type { VNode } from "preact";
import { t } from "./messages/catalogue.ts";
import "./entry.css";

export function GroupCodeField({ code, onInput }: { readonly code: string; onInput(code: string): void }): VNode {
  return (
    <label class="field">
      <span class="field-label">{t().code}</span>
      <input
        class="input group-code-input"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
