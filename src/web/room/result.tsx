import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ICONS, Icon, IconButton, LabelledButton } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";
import { navigate, tablePath } from "../router.ts";
import { headlineOf } from "./headline.ts";
import { nameOf, playersOf, type Room } from "./room.ts";

interface ResultProps {
  readonly room: Room;
  /** Whether the end of the game is on the board. If not, the explanation folds away. */
  readonly isLatest: boolean;
  onReview(): void;
}

/** Why the game ended as it did, and what to do next. */
export function Result({ room, isLatest, onReview }: ResultProps): VNode {
  const words = t().result;
  const { ui, table, mySeat } = room;
  const [isFolded, fold] = useState(false);
  const state = table.match?.state;
  const outcome = ui.rules.outcome(state);
  const showsDetail = isLatest && !isFolded;
  const offer = room.entries.findLast(({ event }) => event.type === "rematchOffered")?.event;
  return (
    <section class="card result" aria-label={words.title}>
      {showsDetail && (
        <div class="result-detail">
          <h2>{headlineOf(room)}</h2>
          {outcome ? (
            <ui.Ending
              settings={table.setup.settings}
              state={state}
              players={playersOf(table)}
              mySeat={mySeat}
              outcome={outcome}
            />
          ) : (
            <p>{words.unfinished}</p>
          )}
          {offer?.type === "rematchOffered" && (
            <p class="result-offer">{t().news.rematchOffered(nameOf(table, offer.person))}</p>
          )}
        </div>
      )}
      <div class="result-actions">
        <Rematch room={room} />
        <LabelledButton shape={ICONS.chart} label={t().review.title} onClick={onReview} />
        {isLatest && (
          <IconButton
            shape={isFolded ? ICONS.up : ICONS.down}
            label={words.title}
            kind="quiet result-fold"
            aria-expanded={!isFolded}
            onClick={() => fold(!isFolded)}
          />
        )}
      </div>
    </section>
  );
}

function Rematch({ room }: { readonly room: Room }): VNode | null {
  const words = t().result;
  const { table, mySeat, isHost, key } = room;
  if (table.setup.classic || table.match?.imported) return null;

  async function agree(): Promise<void> {
    const refusal = await room.send({ type: "rematch" });
    if (table.rematch) navigate(tablePath(table.rematch, key));
    else if (refusal) toast(explain(refusal));
  }

  if (mySeat !== undefined || isHost) {
    const label = table.rematch ? words.acceptRematch : words.rematch;
    return (
      <LabelledButton
        shape={ICONS.again}
        label={label}
        kind={table.rematch ? "primary beckoning" : "primary"}
        onClick={agree}
      />
    );
  }
  if (!table.rematch) return null;
  return (
    <a class="button primary" href={tablePath(table.rematch, key)}>
      <Icon shape={ICONS.again} />
      {words.followRematch}
    </a>
  );
}
