import { memberAt, peoplePlaying } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS } from "../kit/icon.tsx";
import { t } from "../messages/shell.ts";
import { type ClientTable, isStillPlaying, perform } from "./client-table.ts";

/** Something that can be done at a table, as the makings of a button. */
export interface Action {
  readonly shape: string;
  readonly label: string;
  onClick(): void;
}

/** What a player can do about the game besides moving. */
export function playerActions(client: ClientTable): Action[] {
  if (!isStillPlaying(client)) return [];
  const words = t().match;
  const { table } = client;

  async function resign(): Promise<void> {
    const question = { title: words.resignQuestion, detail: words.resignDetail, action: words.resign, isGrave: true };
    if (await confirm({ ...question, about: "game" })) await perform(client, { type: "resign" });
  }
  const pause = (): void => void perform(client, { type: "propose", proposal: { kind: "pause" } });

  const isTimed = table.setup.clock.kind !== "none" && table.match?.pausedAt === undefined;
  const allCanBeAsked = peoplePlaying(table).every((seat) => memberAt(table, seat)?.kind !== "classic");
  return [
    ...(isTimed && allCanBeAsked ? [{ shape: ICONS.pause, label: words.pause, onClick: pause }] : []),
    { shape: ICONS.flag, label: words.resign, onClick: resign },
  ];
}
