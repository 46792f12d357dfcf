import type { ButtonHTMLAttributes, VNode } from "preact";

/** Outlines on a 24 by 24 grid. A board draws its own in the same way. */
export const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  again: "M20 5v5h-5M19.5 10A8 8 0 1 0 19 16",
} as const;

export function Icon({ shape }: { readonly shape: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

interface IconButtonProps extends Pick<ButtonHTMLAttributes, "onClick" | "disabled" | "aria-pressed"> {
  readonly shape: string;
  readonly label: string;
  /** Classes of `.button`, such as `quiet small`. */
  readonly kind?: string;
}

export function IconButton({ shape, label, kind = "", ...button }: IconButtonProps): VNode {
  return (
    <button type="button" class={`button square ${kind}`} aria-label={label} title={label} {...button}>
      <Icon shape={shape} />
    </button>
  );
}
