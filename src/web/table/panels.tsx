import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, Icon } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { t } from "../messages/shell.ts";
import { isSlow } from "../site/terms.ts";
import { Chat, hasChat, useUnread } from "./chat.tsx";
import type { ClientTable } from "./client-table.ts";
import { MoveList, MoveWords, Stepper } from "./moves.tsx";
import type { Reviews } from "./review/reviews.ts";
import type { Timeline } from "./timeline.ts";

const SlowGameOffer = lazy(
  async () => (await import("./slow-game-offer.tsx")).SlowGameOffer,
  () => null,
);

interface PanelsProps {
  readonly client: ClientTable;
  readonly timeline: Timeline;
  readonly reviews: Reviews | undefined;
}

/** On a large screen, the moves and the chat are always in view. */
export function OpenPanels({ client, timeline, reviews }: PanelsProps): VNode {
  useUnread(client, true);
  return (
    <>
      {isSlow(client.table.setup.clock) && <SlowGameOffer client={client} isFolded={false} />}
      <div class="card moves-card">
        <MoveList timeline={timeline} reviews={reviews} />
        <Stepper timeline={timeline} />
      </div>
      {hasChat(client) && (
        <div class={client.me ? "card chat-card" : "card chat-card asks-name"}>
          <Chat client={client} />
        </div>
      )}
    </>
  );
}

/** On a phone they fold into a bar, which shows the latest move and how many lines are unread. */
export function FoldedPanels({ client, timeline, reviews }: PanelsProps): VNode {
  const [sheet, open] = useState<"moves" | "chat" | undefined>(undefined);
  const close = (): void => open(undefined);
  const unread = useUnread(client, sheet === "chat");
  const move = timeline.history.moves[timeline.step - 1];
  return (
    <div class="match-foot">
      <Stepper timeline={timeline}>
        <button type="button" class="button quiet latest-move" onClick={() => open("moves")}>
          <Icon shape={ICONS.list} />
          <span class={move && "visually-hidden"}>{t().history.title}</span>
          {move && <MoveWords move={move} />}
        </button>
      </Stepper>
      {isSlow(client.table.setup.clock) && <SlowGameOffer client={client} isFolded />}
      {hasChat(client) && (
        <button
          type="button"
          class="button square quiet"
          aria-label={unread > 0 ? t().chat.unread(unread) : t().chat.title}
          onClick={() => open("chat")}
        >
          <Icon shape={ICONS.chat} />
          {unread > 0 && <span class="unread">{unread}</span>}
        </button>
      )}
      {sheet === "moves" && (
        <Dialog title={t().history.title} onClose={close}>
          <MoveList timeline={timeline} reviews={reviews} />
          <Stepper timeline={timeline} />
        </Dialog>
      )}
      {sheet === "chat" && (
        <Dialog title={t().chat.title} onClose={close}>
          <Chat client={client} />
        </Dialog>
      )}
    </div>
  );
}
