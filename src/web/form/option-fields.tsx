import type { VNode } from "preact";
import { CHAT_RULES, type Options } from "../../table/setup.ts";
import { Choice, Toggle } from "../kit/fields.tsx";
import { t } from "./messages/catalogue.ts";

interface OptionFieldsProps {
  readonly options: Options;
  onChange(change: Partial<Options>): void;
}

/** What a host can change at any time. */
export function OptionFields({ options, onChange }: OptionFieldsProps): VNode {
  const words = t().options;
  return (
    <>
      <Toggle
        label={words.listed}
        note={words.listedNote}
        checked={options.listed}
        onChange={(listed) => onChange({ listed })}
      />
      <Toggle
        label={words.spectators}
        checked={options.spectators}
        onChange={(spectators) => onChange({ spectators })}
      />
      <Choice
        label={words.chat}
        value={options.chat}
        options={CHAT_RULES}
        nameOf={(rule) => words.chatRules[rule]}
        onChange={(chat) => onChange({ chat })}
      />
    </>
  );
}
