import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../kit/lazy.tsx";
import { t } from "./messages/catalogue.ts";
import "./people.css";

const CodeDialog = lazy(async () => (await import("./code-dialog.tsx")).CodeDialog);

export function Offer({ onDecline }: { onDecline(): void }): VNode {
  const words = t().code;
  const [isOpen, open] = useState(false);
  return (
    <div class="code-offer">
      <p>{words.offer}</p>
      <div class="row">
        <button type="button" class="button small primary" onClick={() => open(true)}>
          {words.get}
        </button>
        <button type="button" class="button small quiet" onClick={onDecline}>
          {words.decline}
        </button>
      </div>
      {isOpen && <CodeDialog onClose={() => open(false)} />}
    </div>
  );
}
