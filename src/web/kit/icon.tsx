import type { ButtonHTMLAttributes, VNode } from "preact";

/** Outlines on a 24 by 24 grid. A board draws its own in the same way. */
export const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  again: "M20 5v5h-5M19.5 10A8 8 0 1 0 19 16",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  book: "M12 7c-2-1.7-5-2.2-8.5-2v13c3.5-.2 6.5.3 8.5 2 2-1.7 5-2.2 8.5-2V5C17 4.8 14 5.3 12 7zv13",
  chat: "M7 4.5h10a3.5 3.5 0 0 1 3.5 3.5v5a3.5 3.5 0 0 1-3.5 3.5h-5L7 20.5v-4A3.5 3.5 0 0 1 3.5 13V8A3.5 3.5 0 0 1 7 4.5z",
  send: "M12 19V5M6 11l6-6 6 6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h0M4.5 12h0M4.5 17h0",
  flag: "M6 21V4.5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  pause: "M9 6v12M15 6v12",
  person: "M12 4.5a3.5 3.5 0 1 0 .01 0M5 20c.5-7 13.5-7 14 0",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c.5-6.5 11.5-6.5 12 0M16 5.5c3 1 3 4.5 0 5.5M18 15c1.8.8 2.8 2.4 3 4.5",
  bot: "M7.5 8h9a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9.3 12.5V14M14.7 12.5V14",
  link: "m10 14 4-4M11 6.5l1-1a4.5 4.5 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.5 4.5 0 0 1 5.5 12l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M20 19v1h-1",
  sliders: "M4 8h8M18 8h2M4 16h2M12 16h8M15 5.2a2.8 2.8 0 1 0 .01 0M9 13.2a2.8 2.8 0 1 0 .01 0",
  device: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  file: "M6 3.5h8l4 4v13H6zM13.5 4v4H18",
  chart: "M4 5v14h16M8 14l3.5-4 3 2.5L19 7",
  table: "M12 4c-11.3 0-11.3 6 0 6s11.3-6 0-6zM8 10 6 20M16 10l2 10M12 10v7",
} as const;

export function Icon({ shape }: { readonly shape: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

interface IconButtonProps
  extends Pick<ButtonHTMLAttributes, "onClick" | "disabled" | "aria-pressed" | "aria-expanded"> {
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

/** An icon with its words beside it. */
export function LabelledButton({ shape, label, kind = "", ...button }: IconButtonProps): VNode {
  return (
    <button type="button" class={`button ${kind}`} {...button}>
      <Icon shape={shape} />
      {label}
    </button>
  );
}
