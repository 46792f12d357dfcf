import { computed, effect } from "@preact/signals";
import * as v from "valibot";
import { mediaSignal } from "./media.ts";
import { stored } from "./stored.ts";

export const THEMES = ["system", "light", "dark"] as const;

export const theme = stored("theme", v.picklist(THEMES), "system");

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");

/** For what CSS cannot paint, such as a canvas. */
export const isDark = computed(() => (theme.value === "system" ? systemIsDark.value : theme.value === "dark"));

effect(() => {
  const page = document.documentElement;
  page.dataset.theme = isDark.value ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark.value ? "#1a1511" : "#f4ebda");
});

export const largePrint = stored("largePrint", v.boolean(), false);

effect(() => {
  document.documentElement.classList.toggle("large-print", largePrint.value);
});
