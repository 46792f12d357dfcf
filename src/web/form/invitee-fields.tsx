import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { opponentsSchema } from "../../api/history.ts";
import { t as shared } from "../messages/shell.ts";
import { useAnswer } from "../net/use-answer.ts";
import { opponentNames } from "../site/opponent-names.ts";
import { t } from "./messages/catalogue.ts";

const SHOWN_AT_FIRST = 6;

interface InviteeFieldsProps {
  readonly invited: readonly string[];
  /** How many the game has seats for. */
  readonly most: number;
  onChange(invited: string[]): void;
}

/** The people I have played, to be invited with no link. A newcomer sees nothing of it. */
export function InviteeFields({ invited, most, onChange }: InviteeFieldsProps): VNode | null {
  const words = t();
  const answer = useAnswer("opponents", opponentsSchema);
  const [invitedAtFirst] = useState(invited);
  const [showsAll, showAll] = useState(false);
  const people = answer?.ok ? answer.value.opponents.filter(({ invitable }) => invitable) : [];
  const names = opponentNames(people);
  // Someone named by the link may be past the end of the list, and must not be invited unseen.
  for (const id of answer ? invitedAtFirst : []) if (!names.has(id)) names.set(id, shared().someone);
  if (names.size === 0) return null;

  const shown = [...names].filter(([id], index) => showsAll || index < SHOWN_AT_FIRST || invitedAtFirst.includes(id));
  const toggle = (id: string): void =>
    onChange(invited.includes(id) ? invited.filter((other) => other !== id) : [...invited, id].slice(-most));
  return (
    <fieldset class="field">
      <legend class="field-label">{words.invite}</legend>
      <div class="row">
        {shown.map(([id, name]) => (
          <label key={id} class={invited.includes(id) ? "invitee chosen" : "invitee"}>
            <input type="checkbox" checked={invited.includes(id)} onChange={() => toggle(id)} />
            {name}
          </label>
        ))}
        {shown.length < names.size && (
          <button type="button" class="button quiet small" onClick={() => showAll(true)}>
            {words.morePeople}
          </button>
        )}
      </div>
      <p class="note">{words.inviteNote}</p>
    </fieldset>
  );
}
