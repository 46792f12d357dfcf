import { memberAt, peoplePlaying } from "../../table/table.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { t } from "../messages/shell.ts";
import { download, keyHeader } from "../net/http.ts";
import { GAMES } from "../registry.ts";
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

export function recordActions({ id, key, ui, table }: ClientTable): Action[] {
  const extension = GAMES[table.setup.game].cover.recordExtension;
  if (!extension) return [];
  async function save(): Promise<void> {
    const refusal = await download(`tables/${id}/record`, `stolik-${id}.${extension}`, { headers: keyHeader(key) });
    if (refusal) toast(explain(refusal, ui));
  }
  return [{ shape: ICONS.download, label: t().match.download(extension.toUpperCase()), onClick: save }];
}

export function studyActions({ ui, table }: ClientTable, state: unknown): Action[] {
  if (!ui.study || table.status !== "finished") return [];
  return [{ shape: ICONS.book, label: t().match.study, onClick: () => ui.study?.(state) }];
}
