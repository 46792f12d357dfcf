import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ICONS, Icon, IconButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { t } from "../messages/shell.ts";
import { loadMe } from "../net/http.ts";
import { me } from "../net/me.ts";
import { nickname } from "./identity-fields.tsx";
import { askWho } from "./who.tsx";
import "./site.css";

const PreferencesDialog = lazy(async () => (await import("../preferences/preferences-dialog.tsx")).PreferencesDialog);

interface FrameProps {
  readonly width: "narrow" | "wide";
  readonly children?: ComponentChildren;
}

/** What surrounds every page but a game in play. */
export function Frame({ width, children }: FrameProps): VNode {
  const [showsPreferences, showPreferences] = useState(false);
  const main = useRef<HTMLElement>(null);
  // The link that led here is gone, so a keyboard or a screen reader needs a new place to start from.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="frame">
      <header class="frame-head">
        <Brand isWorded />
        <WhoButton />
        <IconButton
          shape={ICONS.sliders}
          label={t().preferences.title}
          kind="quiet"
          onClick={() => showPreferences(true)}
        />
      </header>
      <main ref={main} class={`frame-main ${width}`} tabIndex={-1}>
        {children}
      </main>
      {showsPreferences && <PreferencesDialog onClose={() => showPreferences(false)} />}
    </div>
  );
}

export function Loading(): VNode {
  return (
    <main class="loading" aria-busy="true">
      <img src="icon.svg" alt="" width="56" height="56" />
      <h1 class="visually-hidden">{t().loading}</h1>
    </main>
  );
}

/** The little table, as a link home. */
export function Brand({ isWorded = false }: { readonly isWorded?: boolean }): VNode {
  return (
    <a class="brand" href="./" title={t().homePage} aria-label={`Stolik: ${t().homePage}`}>
      <img src="icon.svg" alt="" width="32" height="32" />
      {isWorded && "Stolik"}
    </a>
  );
}

export function myName(): string {
  return me.value.name || nickname.value.trim() || t().guest;
}

export function WhoButton(): VNode {
  const { person, name } = me.value;
  // A new person gets their name at their first table.
  useEffect(() => void (person && !name && loadMe()), []);
  return (
    <button type="button" class="button quiet small who" aria-haspopup="dialog" onClick={askWho}>
      <Icon shape={ICONS.person} />
      {person && <span class="visually-hidden">{t().who.playingAs} </span>}
      <bdi>{person ? myName() : t().who.signIn}</bdi>
    </button>
  );
}
