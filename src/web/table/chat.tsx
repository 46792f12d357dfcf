import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { LONGEST_CHAT_LINE } from "../../lib/text.ts";
import type { Entry } from "../../table/events.ts";
import { isRemoved, seatOf, type Table } from "../../table/table.ts";
import { ICONS, Icon } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { useRefit } from "../kit/resize.ts";
import { SeatMark } from "../kit/seat-mark.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t } from "../messages/shell.ts";
import { NameField, nickname } from "../site/identity-fields.tsx";
import { isMuted, muted } from "../site/muting.ts";
import { type ClientTable, nameOf, perform } from "./client-table.ts";
import { draftAt, useChatLine } from "./drafts.ts";
import { newsOf } from "./news.ts";
import { unsentAt } from "./unsent-commands.ts";

const PhraseButtons = lazy(async () => (await import("../site/phrase-buttons.tsx")).PhraseButtons);

/** In pixels. A reader who has scrolled further up than this is left there when a line arrives. */
const NEAR_THE_END = 60;

export function hasChat({ table, rights }: ClientTable): boolean {
  return rights.access !== "replay" && !table.match?.imported;
}

/** How many of the others' lines have come since the chat was last in view, on this visit or an earlier one. */
export function useUnread({ id, table, entries, me }: ClientTable, isInView: boolean): number {
  const bookmark = useMemo(() => draftAt(id, "chat"), []);
  const lines = useMemo(
    () => entries.flatMap(({ event }) => (event.type === "said" ? event.person : [])),
    [table.chatLines],
  );
  useEffect(() => {
    if (isInView && lines.length > 0) bookmark.save(lines.length);
  }, [isInView, lines]);
  const unread = isInView ? [] : lines.slice(bookmark.load(v.number()) ?? 0);
  return unread.filter((person) => person !== me?.id && !isMuted(person) && !isRemoved(table, person)).length;
}

function lineOf(table: Table, { seq, event }: Entry): VNode | undefined {
  if (event.type !== "said") {
    const news = newsOf(table, event);
    return news ? (
      <p key={seq} class="chat-news">
        {news}
      </p>
    ) : undefined;
  }
  if (isMuted(event.person) || event.text === "") return undefined;
  const seat = seatOf(table, event.person);
  return (
    <p key={seq}>
      {seat !== undefined && <SeatMark seat={seat} />}
      <bdi class="chat-name">{nameOf(table, event.person)}</bdi> <bdi>{event.text}</bdi>
    </p>
  );
}

/** With a connection, a line is back from the server too soon to be worth showing. */
function unsentLines({ id, isCutOff }: ClientTable): VNode[] {
  return (isCutOff.value ? unsentAt(id) : []).flatMap(({ id: key, command }) =>
    command.type === "say" ? (
      <p key={key} class="chat-news">
        {t().chat.unsent} <bdi>{command.text}</bdi>
      </p>
    ) : (
      []
    ),
  );
}

export function Chat({
  client,
  asksForName = true,
}: {
  readonly client: ClientTable;
  readonly asksForName?: boolean;
}): VNode {
  const { table, entries } = client;
  const log = useRef<HTMLElement>(null);
  const isAtEnd = useRef(true);
  const latestNews = entries.findLast(({ event }) => event.type !== "game")?.seq;
  const lines = useMemo(
    () => entries.flatMap((entry) => lineOf(table, entry) ?? []),
    [table, latestNews, muted.value, t()],
  );
  const unsent = unsentLines(client);

  function followEnd(box: HTMLElement): void {
    if (isAtEnd.current) box.scrollTo(0, box.scrollHeight);
  }
  useRefit(log, followEnd, [lines, unsent.length]);

  return (
    <div class="chat">
      <section
        ref={log}
        class="chat-log"
        aria-label={t().chat.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {lines.length > 0 ? lines : <p class="chat-news">{t().chat.empty}</p>}
        {unsent}
      </section>
      <ChatFoot client={client} asksForName={asksForName} />
    </div>
  );
}

function ChatFoot({
  client,
  asksForName,
}: {
  readonly client: ClientTable;
  readonly asksForName: boolean;
}): VNode | null {
  const { table, me, mySeat, isHost } = client;
  const { chatOff, chatForPlayers } = t().refusals;
  if (table.group) {
    const mode = client.rights.group?.chat ?? "off";
    if (mode === "phrases") return <PhraseButtons onSay={(text) => perform(client, { type: "say", text })} />;
    return mode === "on" ? <Composer client={client} /> : <p class="note">{t().refusals.groupChatOff({})}</p>;
  }
  if (me?.gone) return <p class="note">{t().chat.removed}</p>;
  if (table.options.chat === "off") return <p class="note">{chatOff({})}</p>;
  if (table.options.chat === "players" && mySeat === undefined && !isHost)
    return <p class="note">{chatForPlayers({})}</p>;
  if (me) return <Composer client={client} />;
  return asksForName ? <Introduction client={client} /> : null;
}

function Composer({ client }: { readonly client: ClientTable }): VNode {
  const [text, setText] = useChatLine(client.id);

  async function send(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    const wasSent = await perform(client, { type: "say", text });
    if (!wasSent) setText((typedSince) => typedSince || text);
  }

  return (
    <form class="chat-form" onSubmit={send}>
      <input
        class="input"
        aria-label={t().chat.message}
        placeholder={t().chat.placeholder}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_CHAT_LINE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button square quiet" aria-label={t().chat.send}>
        <Icon shape={ICONS.send} />
      </button>
    </form>
  );
}

function Introduction({ client }: { readonly client: ClientTable }): VNode {
  const task = useTask();
  function join(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(() => client.send({ type: "join", name: nickname.value }));
  }
  return (
    <form class="chat-form" onSubmit={join}>
      <Problem refusal={task.refusal} />
      <NameField />
      <button type="submit" class="button small">
        {t().chat.join}
      </button>
    </form>
  );
}
