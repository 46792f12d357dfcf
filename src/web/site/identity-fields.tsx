import type { VNode } from "preact";
import * as v from "valibot";
import { LONGEST_NAME } from "../../lib/text.ts";
import { storedForPerson } from "../kit/stored.ts";
import { t } from "../messages/shell.ts";
import { me } from "../net/me.ts";
import { accessCode, site } from "../net/site.ts";
import { PlayedBefore } from "./who.tsx";

/** The name last typed, offered again at the next table. */
export const nickname = storedForPerson("name", v.string(), "");

interface NameFieldProps {
  /** The name that stands if the field is left empty. */
  readonly fallback?: string;
}

export function NameField({ fallback }: NameFieldProps): VNode {
  const { name } = me.value;
  return (
    <div class="field">
      <label class="field">
        <span class="field-label">{t().yourName}</span>
        <input
          class="input"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          placeholder={fallback}
          value={nickname.value}
          onInput={(event) => {
            nickname.value = event.currentTarget.value;
          }}
        />
      </label>
      {/* Typing over someone else's name would add to their games. */}
      <PlayedBefore label={name ? t().who.notMe(name) : undefined} />
    </div>
  );
}

/** Shown only where the operator asks for a code. */
export function CodeField(): VNode | null {
  if (!site.value?.needsCode) return null;
  return (
    <label class="field">
      <span class="field-label">{t().form.code}</span>
      <input
        class="input"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={accessCode.value}
        onInput={(event) => {
          accessCode.value = event.currentTarget.value;
        }}
      />
      <span class="note">{t().form.codeNote}</span>
    </label>
  );
}
