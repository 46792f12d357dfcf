import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../table/setup.ts";
import { OptionFields } from "../form/option-fields.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { t } from "../messages/shell.ts";
import { type ClientTable, perform } from "./client-table.ts";

interface OptionsDialogProps {
  readonly client: ClientTable;
  onClose(): void;
}

export function OptionsDialog({ client, onClose }: OptionsDialogProps): VNode {
  // Shown at once, ahead of the server's word.
  const [unconfirmed, setUnconfirmed] = useState<Partial<Options>>({});
  async function change(options: Partial<Options>): Promise<void> {
    setUnconfirmed(options);
    await perform(client, { type: "setOptions", options });
    setUnconfirmed((latest) => (latest === options ? {} : latest));
  }
  return (
    <Dialog title={t().options.title} onClose={onClose}>
      <OptionFields options={{ ...client.table.options, ...unconfirmed }} onChange={change} />
    </Dialog>
  );
}
