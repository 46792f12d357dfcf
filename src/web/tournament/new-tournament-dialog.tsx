import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { createdTournamentSchema } from "../../api/tournaments.ts";
import { isOrganiser } from "../../group/group.ts";
import { LONGEST_TITLE, type Setup, setupSchema } from "../../tournament/setup.ts";
import type { ClientGroup } from "../group/group-client.ts";
import { TermsFields, useTerms } from "../group/terms-fields.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { post } from "../net/http.ts";
import { navigate } from "../router.ts";
import { t } from "./messages/catalogue.ts";
import { tournamentPath } from "./paths.ts";
import { FormatFields, RuleFields } from "./setup-fields.tsx";

const ENTRANTS = ["here", "all", "nobody"] as const;

export function NewTournamentDialog({
  client,
  onClose,
}: {
  readonly client: ClientGroup;
  onClose(): void;
}): VNode | null {
  const words = t().form;
  const chosen = useTerms(client.group.lastRound?.terms);
  const [title, setTitle] = useState(words.usualTitle);
  const [rules, setRules] = useState(() => v.parse(setupSchema, { format: "swiss", game: "crossword" }));
  const [entrants, setEntrants] = useState<(typeof ENTRANTS)[number]>("here");
  const task = useTask();
  if (!chosen) return null;

  const { game, settings, clock } = chosen.terms;
  const setup: Setup = { ...rules, game, settings, clock, odd: rules.overTheBoard ? "bye" : rules.odd };
  const update = (change: Partial<Setup>): void => setRules({ ...rules, ...change });
  const all = [...client.group.members.values()].filter((member) => !isOrganiser(member)).map(({ person }) => person);
  const people = { all, here: all.filter((person) => client.present.has(person)), nobody: [] };

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async () => {
      const body = { ...setup, title, players: people[entrants] };
      const created = await post(`groups/${client.id}/tournaments`, createdTournamentSchema, { body });
      if (!created.ok) return created.refusal;
      navigate(tournamentPath(created.value.id));
      return undefined;
    });
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span class="field-label">{words.name}</span>
          <input
            class="input"
            required
            maxLength={LONGEST_TITLE}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <FormatFields setup={setup} update={update} />
        <Choice
          label={t().entrants.title}
          note={words.entrantsNote}
          value={entrants}
          options={ENTRANTS}
          nameOf={(option) => words.entrants[option](people[option].length)}
          onChange={(option) => setEntrants(option)}
        />
        <Toggle
          label={words.overTheBoard}
          note={t().rules.overTheBoard}
          checked={setup.overTheBoard}
          onChange={(overTheBoard) => update({ overTheBoard })}
        />
        <TermsFields
          chosen={chosen}
          offersHelp={false}
          hasTables={!setup.overTheBoard}
          details={<RuleFields setup={setup} update={update} />}
        />
        <div class="form-foot game-form-foot">
          <Problem refusal={task.refusal} ui={chosen.ui} />
          <button type="submit" class="button primary">
            {words.submit}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
