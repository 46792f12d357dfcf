import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../messages/shell.ts";
import { me } from "../net/me.ts";

/** While the dialog for changing person is open: where the next person starts. */
export const whoIsAsked = signal<"here" | "home">();

/** The page may be the last person's game, so the next one stays only if there was nobody before. */
export function askWho(): void {
  whoIsAsked.value = me.value.person ? "home" : "here";
}

/** For wherever a stranger meets something that may be theirs. After signing in, they are on the same page. */
export function PlayedBefore({ label = t().who.playedBefore }: { readonly label?: string | undefined }): VNode {
  function ask(): void {
    whoIsAsked.value = "here";
  }
  return (
    <button type="button" class="link-button" onClick={ask}>
      {label}
    </button>
  );
}
