import type { VNode } from "preact";
import { PHRASES } from "../../table/phrases.ts";
import { language } from "../messages/language.ts";

/** In place of a chat's field, where it is limited to set phrases. */
export function PhraseButtons({ onSay }: { onSay(text: string): void }): VNode {
  return (
    <div class="row">
      {PHRASES[language.value].map((phrase) => (
        <button key={phrase} type="button" class="button small" onClick={() => onSay(phrase)}>
          {phrase}
        </button>
      ))}
    </div>
  );
}
