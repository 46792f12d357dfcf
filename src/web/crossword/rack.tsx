import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { squareName } from "../../games/crossword/notation.ts";
import { announce } from "../kit/notices.tsx";
import { SeatMark } from "../kit/seat-mark.tsx";
import { spokenTiles } from "./describe.ts";
import { moveInRack, orderOf, type TileId, trialOf } from "./draft.ts";
import { t } from "./messages/catalogue.ts";
import { type GameProps, nameAt } from "./props.ts";
import { faceOf, Tile, tileLabel } from "./tile.tsx";
import type { Hand } from "./use-hand.ts";
import type { Pointer } from "./use-pointer.ts";
import type { View } from "./view.ts";
import "./rack.css";

const SLIDE = { duration: 180, easing: "ease-out" };
const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface RackProps {
  readonly game: GameProps;
  readonly view: View;
  readonly hand: Hand;
  readonly pointer: Pointer;
  readonly element: RefObject<HTMLUListElement | null>;
}

/** Slides to its new place when the rack's order changes. */
function Slot({ index, children }: { readonly index: number; readonly children: VNode }): VNode {
  const element = useRef<HTMLLIElement>(null);
  const lastIndex = useRef(index);
  useLayoutEffect(() => {
    const shift = lastIndex.current - index;
    lastIndex.current = index;
    if (shift === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    element.current?.animate({ translate: [`${shift * 100}%`, "0"] }, SLIDE);
  }, [index]);
  return <li ref={element}>{children}</li>;
}

/** Anyone's rack, to look at. */
export function ShownRack({ game, view }: Pick<RackProps, "game" | "view">): VNode {
  const { rack, rackOwner } = view;
  const tiles = orderOf(rack);
  return (
    <div class="crossword-rack" role="img" aria-label={t().rackOf(nameAt(game, rackOwner), spokenTiles(tiles))}>
      {(game.isOver || rackOwner !== game.mySeat) && <SeatMark seat={rackOwner} />}
      <ul>
        {rack.rack.map(({ id, tile }, index) => (
          <li key={index} class={trialOf(rack, id) ? "away" : undefined}>
            <Tile {...faceOf(tile)} language={game.settings.language} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The viewer's own. It is one stop for Tab: arrows go along it, and with Shift they take the tile along. */
export function Rack({ game, view, hand, pointer, element }: RackProps): VNode {
  const { language } = game.settings;
  const { rack } = view.rack;
  const [focused, setFocused] = useState<{ id: TileId } | undefined>(undefined);
  const tabStop = (rack.find(({ id }) => id === focused?.id) ?? rack[0])?.id;

  // After the render, since a button that changes places loses the focus.
  useLayoutEffect(() => {
    if (focused) element.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [focused]);

  // Said again after a draw, a shuffle or a move along the rack.
  const contents = t().yourTiles(spokenTiles(orderOf(hand.draft)));
  const lastSaid = useRef(contents);
  useEffect(() => {
    if (contents !== lastSaid.current) announce(contents);
    lastSaid.current = contents;
  }, [contents]);

  function onKeyDown(event: KeyboardEvent, id: TileId, index: number): void {
    const step = SIDEWAYS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const neighbour = rack[index + step];
    if (!neighbour) return;
    setFocused({ id: event.shiftKey ? id : neighbour.id });
    if (event.shiftKey) hand.update((draft) => moveInRack(draft, id, index + step));
  }

  return (
    <div class="crossword-rack">
      <ul ref={element} aria-label={contents}>
        {rack.map(({ id, tile }, index) => {
          const trial = trialOf(view.rack, id);
          const label = tileLabel(faceOf(tile), language);
          return (
            <Slot key={id} index={index}>
              <button
                type="button"
                class={trial || pointer.drag?.id === id ? "draggable away" : "draggable"}
                data-tile={tile}
                tabIndex={id === tabStop ? 0 : -1}
                aria-label={trial ? t().takeBack(label, squareName(trial.square)) : label}
                aria-pressed={trial ? undefined : hand.selected === id}
                onPointerDown={(event) => pointer.pressTile(event, id)}
                onClick={(event) => pointer.tapTile(event, id)}
                onKeyDown={(event) => onKeyDown(event, id, index)}
              >
                <Tile {...faceOf(tile)} language={language} />
              </button>
            </Slot>
          );
        })}
      </ul>
    </div>
  );
}
