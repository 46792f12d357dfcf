import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isCalledOff } from "../../table/table.ts";
import { ICONS, IconButton, LabelledButton } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { usePressGuard } from "../kit/press-guard.ts";
import { t } from "../messages/shell.ts";
import { type ClientTable, playersOf } from "./client-table.ts";
import { headlineOf } from "./headline.ts";
import { RematchButton, RematchOffer } from "./rematch.tsx";
import "./result.css";

const WayBack = lazy(async () => (await import("./group/way-back.tsx")).WayBack);

interface ResultProps {
  readonly client: ClientTable;
  /** Whether the end of the game is on the board. If not, the explanation folds away. */
  readonly isLatest: boolean;
  onReview(): void;
}

/** Why the game ended as it did, and what to do next. */
export function Result({ client, isLatest, onReview }: ResultProps): VNode {
  const words = t().result;
  const { ui, table, mySeat } = client;
  const [isFolded, fold] = useState(false);
  const state = table.match?.state;
  const outcome = ui.rules.outcome(state);
  const showsDetail = isLatest && !isFolded && !isCalledOff(table);
  const guard = usePressGuard(table.rematch?.offeredBy);
  return (
    <section class="card result" aria-label={words.title} {...guard}>
      {showsDetail && (
        <div class="result-detail" translate={false}>
          <h2>{headlineOf(client)}</h2>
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
        </div>
      )}
      <RematchOffer client={client} />
      {table.group && client.rights.group && <WayBack client={client} group={table.group} />}
      <div class="result-actions">
        <RematchButton client={client} />
        <LabelledButton shape={ICONS.chart} label={t().review.title} onClick={onReview} />
        {isLatest && !isCalledOff(table) && (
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
