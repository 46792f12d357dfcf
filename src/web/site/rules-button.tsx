import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameUi } from "../game-ui.ts";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, IconButton, LabelledButton } from "../kit/icon.tsx";
import { t } from "../messages/shell.ts";

interface RulesButtonProps {
  readonly ui: GameUi;
  readonly settings: unknown;
  readonly isWorded?: boolean;
}

export function RulesButton({ ui, settings, isWorded }: RulesButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const Button = isWorded ? LabelledButton : IconButton;
  return (
    <>
      <Button shape={ICONS.book} label={t().rules} kind={isWorded ? "small" : "quiet"} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t().rules} onClose={() => setOpen(false)}>
          <div class="prose">
            <ui.Rules settings={settings} />
          </div>
        </Dialog>
      )}
    </>
  );
}
