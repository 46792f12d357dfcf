import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../table/setup.ts";
import { OptionFields } from "../form/option-fields.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { t } from "../messages/shell.ts";
import { perform, type Room } from "./room.ts";

interface OptionsDialogProps {
  readonly room: Room;
  onClose(): void;
}

export function OptionsDialog({ room, onClose }: OptionsDialogProps): VNode {
  // Shown at once, ahead of the server's word.
  const [unconfirmed, setUnconfirmed] = useState<Partial<Options>>({});
  async function change(options: Partial<Options>): Promise<void> {
    setUnconfirmed(options);
    await perform(room, { type: "setOptions", options });
    setUnconfirmed((latest) => (latest === options ? {} : latest));
  }
  return (
    <Dialog title={t().options.title} onClose={onClose}>
      <OptionFields options={{ ...room.table.options, ...unconfirmed }} onChange={change} />
    </Dialog>
  );
}
