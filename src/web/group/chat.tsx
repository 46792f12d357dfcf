import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chatModeOf } from "../../group/group.ts";
import { LONGEST_CHAT_LINE } from "../../lib/text.ts";
import { ICONS, Icon, IconButton } from "../kit/icon.tsx";
import { t as shared } from "../messages/shell.ts";
import { isMuted } from "../site/muting.ts";
import { PhraseButtons } from "../site/phrase-buttons.tsx";
import { type ClientGroup, nameOf, perform } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";
import { Section } from "./section.tsx";

/** In pixels. A reader who has scrolled further up than this is left there when a line arrives. */
const NEAR_THE_END = 60;

export function GroupChat({ client }: { readonly client: ClientGroup }): VNode | null {
  const { group, me, isOrganiser } = client;
  const mode = chatModeOf(group, me);
  // An organiser must see a line to delete it.
  const lines = group.chat.filter(({ person, text }) => text !== "" && (isOrganiser || !isMuted(person)));
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)?.id, mode]);
  if (mode === "off") return null;

  const say = (text: string): Promise<boolean> => perform(client, { type: "say", text });
  return (
    <Section title={shared().chat.title}>
      <div
        ref={log}
        class="group-chat"
        role="log"
        aria-label={shared().chat.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          isAtEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END;
        }}
      >
        {lines.length === 0 && <p class="note">{shared().chat.empty}</p>}
        {lines.map(({ id, person, text }) => (
          <div key={id} class="group-line">
            <p>
              <bdi class="group-line-name">{nameOf(client, person)}</bdi> <bdi>{text}</bdi>
            </p>
            {isOrganiser && (
              <IconButton
                shape={ICONS.close}
                label={t().deleteLine(nameOf(client, person))}
                kind="quiet small"
                onClick={() => perform(client, { type: "deleteLine", line: id })}
              />
            )}
          </div>
        ))}
      </div>
      {mode === "phrases" ? <PhraseButtons onSay={say} /> : <Composer onSay={say} />}
    </Section>
  );
}

function Composer({ onSay }: { onSay(text: string): Promise<boolean> }): VNode {
  const words = shared().chat;
  const [text, setText] = useState("");

  async function send(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    if (!(await onSay(text))) setText((typedSince) => typedSince || text);
  }

  return (
    <form class="group-inline-form" onSubmit={send}>
      <input
        class="input"
        aria-label={words.message}
        placeholder={words.placeholder}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_CHAT_LINE}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button square quiet" aria-label={words.send}>
        <Icon shape={ICONS.send} />
      </button>
    </form>
  );
}
