import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ICONS, Icon, IconButton } from "../kit/icon.tsx";
import { useTab } from "../site/tab.ts";
import { t } from "./messages/catalogue.ts";
import "./projector.css";

const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

interface ProjectorProps {
  readonly title: string;
  /** The page that this one is opened from. */
  readonly backTo: string;
  /** Buttons for whoever stands at the screen. */
  readonly controls?: ComponentChildren;
  /** They fill the rest of the screen, whose text grows with it: size them in `em`. */
  readonly children: ComponentChildren;
}

/** A page for a whole room to read. The screen is kept awake while it shows. */
export function Projector({ title, backTo, controls, children }: ProjectorProps): VNode {
  useTab(title);
  useWakeLock();
  useEffect(() => () => void (document.fullscreenElement && toggleFullScreen()), []);
  return (
    <div class="projector">
      <header class="projector-head">
        <a class="button square quiet" href={backTo} aria-label={t().back} title={t().back}>
          <Icon shape={ICONS.previous} />
        </a>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <div class="row">{controls}</div>
        {document.fullscreenEnabled && (
          <IconButton shape={FULL_SCREEN} label={t().fullScreen} kind="quiet" onClick={toggleFullScreen} />
        )}
      </header>
      <main class="projector-main">{children}</main>
    </div>
  );
}

function toggleFullScreen(): void {
  const changing = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser may refuse, and then the page stays as it is.
  changing.catch(() => undefined);
}

interface WakeLock {
  release(): Promise<void>;
}

/** Only newer browsers have it, and only over HTTPS. They let go of it whenever the page is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    const { wakeLock }: Navigator & { wakeLock?: { request(type: "screen"): Promise<WakeLock> } } = navigator;
    let held: Promise<WakeLock | undefined> | undefined;
    function hold(): void {
      if (!document.hidden) held = wakeLock?.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
