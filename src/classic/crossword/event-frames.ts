import type { CrosswordEvent } from "../../games/crossword/events.ts";
import { coordinate } from "../../games/crossword/layout.ts";
import { bagSize, type CrosswordState, playerAt, type SeatedPlay } from "../../games/crossword/state.ts";
import type { Tiles } from "../../games/crossword/tiles.ts";
import type { Seat } from "../../games/game.ts";
import { withoutGraveAccents } from "../code-page.ts";
import type { Messages } from "../messages/en.ts";
import { NOTICE_PREFIX } from "../wording.ts";
import type { Frame } from "./codec.ts";

/** The server speaks as the host, since a client may know no other number. */
export function notice(text: string): Frame {
  return { type: "chat", seat: 0, text: NOTICE_PREFIX + withoutGraveAccents(text) };
}

export function rackFrames(tiles: Tiles): Frame[] {
  return [...tiles].map((tile) => ({ type: "rackTile", tile }));
}

/** What the client in seat `me` is told of an event. `state` is as the event leaves it. */
export function framesFor(
  event: CrosswordEvent,
  state: CrosswordState,
  me: Seat,
  nameOf: (seat: Seat) => string,
  messages: Messages,
): Frame[] {
  const { notices } = messages;
  const isMine = "seat" in event && event.seat === me;
  // The refill follows a play at once, or not at all.
  const count: Frame[] = isMine && bagSize(state) === 0 ? [{ type: "countTiles" }] : [];
  switch (event.type) {
    case "drew":
      return isMine ? [...rackFrames(event.tiles), ...count] : [];
    case "played":
      return isMine
        ? [{ type: "stands" }, ...playFrames(event, state, messages), ...count]
        : playFrames(event, state, messages);
    case "rejected":
      return isMine ? [{ type: "falls" }] : [notice(notices.votedDown(nameOf(event.seat)))];
    case "exchanged":
      return isMine ? [] : [notice(notices.exchanges(nameOf(event.seat), event.tiles.length))];
    case "passed":
      return isMine ? [] : [notice(notices.passes(nameOf(event.seat)))];
    case "resigned":
      return isMine ? [] : [{ type: "resign", seat: event.seat }];
    case "ended":
      return event.tallies.map(({ score }, seat) => ({ type: "score", seat, score }));
    default:
      return [];
  }
}

function playFrames({ seat, play }: SeatedPlay, state: CrosswordState, { notices }: Messages): Frame[] {
  const blanks = play.placements.filter(({ blank }) => blank);
  return [
    ...play.placements.map(({ letter, square }): Frame => ({ type: "boardTile", letter, square })),
    { type: "score", seat, score: playerAt(state, seat).score },
    ...blanks.map(({ letter, square }) => notice(notices.blank(letter, coordinate(square, "down")))),
  ];
}
