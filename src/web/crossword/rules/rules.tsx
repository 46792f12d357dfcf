import type { VNode } from "preact";
import { CENTRE } from "../../../games/crossword/layout.ts";
import type { CrosswordSettings } from "../../../games/crossword/settings.ts";
import { range } from "../../../lib/list.ts";
import { premiumAt } from "../grid.tsx";
import { t as shared } from "../messages/catalogue.ts";
import { t } from "./messages/catalogue.ts";
import "./rules.css";

function Points({ items }: { readonly items: readonly string[] }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

function Legend(): VNode {
  const premiums = range(CENTRE)
    .map(premiumAt)
    .filter(({ mark }) => mark);
  const kinds = [...new Map(premiums.map((premium) => [premium.kind, premium])).values()];
  return (
    <div class="crossword-legend">
      {kinds
        .sort((one, other) => one.kind.localeCompare(other.kind))
        .map(({ kind, mark, name }) => (
          <p key={kind}>
            <span class={`crossword-square ${kind}`} data-mark={mark} aria-hidden="true" /> {name}
          </p>
        ))}
    </div>
  );
}

export function Rules({ settings }: { readonly settings: CrosswordSettings }): VNode {
  const rules = t();
  const { penaltyRules } = shared();
  const { judging, challengePenalty, exchangeLimit, wordList, language } = settings;
  return (
    <>
      <p>{rules.aim}</p>
      <h3>{rules.turnTitle}</h3>
      <Points items={[rules.play, exchangeLimit ? `${rules.exchange} ${rules.limit}` : rules.exchange, rules.pass]} />
      <h3>{rules.scoringTitle}</h3>
      <p>{rules.scoring}</p>
      <Legend />
      <h3>{rules.wordsTitle}</h3>
      <p>
        {rules.judgingRules[judging]} {judging === "challenge" && penaltyRules[challengePenalty]}
      </p>
      <p>{wordList ? rules.importedList(wordList.name) : rules.builtInList[language]}</p>
      <h3>{rules.endTitle}</h3>
      <p>{rules.end}</p>
      <h3>{rules.touchTitle}</h3>
      <Points items={rules.touch} />
      <h3>{rules.keysTitle}</h3>
      <Points items={language === "pl" ? [...rules.keys, rules.polishKeys] : rules.keys} />
    </>
  );
}
