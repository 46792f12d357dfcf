import type { VNode } from "preact";
import { t } from "./messages/catalogue.ts";

export function PuzzlesLink(): VNode {
  return (
    <div class="home-extra">
      <p class="note">{t().puzzlesNote}</p>
      <a class="button small" href="puzzles">
        {t().puzzles}
      </a>
    </div>
  );
}
