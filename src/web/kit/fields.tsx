import type { VNode } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly note?: string | undefined;
  readonly value: Value;
  readonly options: readonly Value[];
  nameOf(option: Value): string;
  onChange(value: Value): void;
}

/** One of a few, all in view. */
export function Choice<Value>({ label, note, value, options, nameOf, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label class="segment" key={option} data-checked={option === value}>
            <input
              class="covering-input"
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

/** One of many, in a list that drops down. */
export function Select<Value>({ label, note, value, options, nameOf, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  function choose(index: number): void {
    const option = options[index];
    if (option !== undefined) onChange(option);
  }
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={options.indexOf(value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option, index) => (
          <option key={option} value={index}>
            {nameOf(option)}
          </option>
        ))}
      </select>
      {note && <p class="note">{note}</p>}
    </div>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly note?: string | undefined;
  readonly checked: boolean;
  readonly disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, note, checked, disabled, onChange }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <span>
        <span class="field-label">{label}</span>
        {note && <span class="note">{note}</span>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
