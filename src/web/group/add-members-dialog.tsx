import type { TargetedSubmitEvent, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Cards, cardsSchema } from "../../api/groups.ts";
import { MOST_MEMBERS } from "../../group/limits.ts";
import { type NameList, namesIn, readNameList } from "../../group/name-list.ts";
import { ok, type Result, refuse } from "../../lib/result.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { post } from "../net/http.ts";
import { CardsDialog } from "./cards.tsx";
import type { ClientGroup } from "./group-client.ts";
import { t } from "./messages/catalogue.ts";

interface AddMembersDialogProps {
  readonly client: ClientGroup;
  onClose(): void;
}

export function AddMembersDialog({ client, onClose }: AddMembersDialogProps): VNode {
  const words = t().add;
  const [pasted, setPasted] = useState("");
  const [cards, showCards] = useState<Cards | undefined>(undefined);
  const list = useMemo(() => withinLimit(readNameList(pasted)), [pasted]);
  if (cards) return <CardsDialog client={client} made={cards} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="note">{words.lead}</p>
      <label class="field">
        <span class="field-label">{words.names}</span>
        <textarea
          class="input group-paste"
          rows={5}
          spellcheck={false}
          autofocus
          placeholder={words.placeholder}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {list.ok ? (
        <Preview key={pasted} client={client} list={list.value} onAdded={showCards} />
      ) : (
        <Problem refusal={list.refusal} />
      )}
    </Dialog>
  );
}

function withinLimit(list: Result<NameList>): Result<NameList> {
  if (!list.ok) return list;
  return list.value.rows.length > MOST_MEMBERS ? refuse("groupFull", { most: MOST_MEMBERS }) : ok(list.value);
}

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface PreviewProps {
  readonly client: ClientGroup;
  readonly list: NameList;
  onAdded(cards: Cards): void;
}

/** Whatever had to be guessed about a list is shown, and can be put right, before anyone is added. */
function Preview({ client, list, onAdded }: PreviewProps): VNode | null {
  const words = t().add;
  const [columns, setColumns] = useState(list.suggested);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const task = useTask();
  if (list.rows.length === 0) return null;

  const members = [...client.group.members.values()].map(({ name }) => name);
  const listed = namesIn(list, columns, members);
  const names = listed.flatMap(({ name, isMember }) => (isMember || leftOut.includes(name) ? [] : name));

  function add(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async () => {
      const answer = await post(`groups/${client.id}/members`, cardsSchema, { body: { names } });
      if (answer.ok) onAdded(answer.value);
      return answer.ok ? undefined : answer.refusal;
    });
  }

  return (
    <form class="stack" onSubmit={add}>
      {(list.columns.length > 1 || list.suggested.length === 0) && (
        <fieldset class="group-ticks">
          <legend class="field-label">{words.columns}</legend>
          {list.columns.map((heading, column) => (
            <label key={column}>
              <input
                type="checkbox"
                checked={columns.includes(column)}
                onChange={() => setColumns(toggled(columns, column))}
              />
              <bdi>{heading || column + 1}</bdi>
            </label>
          ))}
        </fieldset>
      )}
      <fieldset class="group-ticks">
        <legend class="field-label">{words.preview}</legend>
        {listed.map(({ name, isMember }) => (
          <label key={name}>
            <input
              type="checkbox"
              disabled={isMember}
              checked={!isMember && !leftOut.includes(name)}
              onChange={() => setLeftOut(toggled(leftOut, name))}
            />
            <span>
              <bdi>{name}</bdi> {isMember && <span class="note">{words.alreadyIn}</span>}
            </span>
          </label>
        ))}
      </fieldset>
      <Problem refusal={task.refusal} />
      <button type="submit" class="button primary" disabled={names.length === 0}>
        {words.submit(names.length)}
      </button>
    </form>
  );
}
