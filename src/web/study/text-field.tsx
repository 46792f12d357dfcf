import type { Ref, VNode } from "preact";

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** Tiles by default. */
  readonly holds?: "tiles" | "number" | "name";
  readonly element?: Ref<HTMLInputElement>;
  onInput(value: string): void;
}

/** A phone must neither correct nor complete what is typed: that would judge the word. */
export function TextField({ label, value, placeholder, holds = "tiles", element, onInput }: TextFieldProps): VNode {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        ref={element}
        class="input"
        value={value}
        placeholder={placeholder}
        maxLength={holds === "name" ? 24 : 200}
        inputMode={holds === "number" ? "numeric" : "text"}
        autocapitalize={holds === "name" ? "words" : "characters"}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function submitting(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}
