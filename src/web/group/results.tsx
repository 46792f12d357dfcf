import type { VNode } from "preact";
import type { GroupResult } from "../../group/records.ts";
import { language } from "../messages/language.ts";
import { GAMES } from "../registry.ts";
import { tablePath } from "../router.ts";
import { type ClientGroup, nameOf } from "./group-client.ts";
import { byName } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { Section, useFirstFew } from "./section.tsx";

export function RecentResults({ client }: { readonly client: ClientGroup }): VNode | null {
  const [results, showAll] = useFirstFew(client.group.results.toReversed(), 6);
  if (results.length === 0) return null;
  return (
    <Section title={t().results.title}>
      <ul class="group-results">
        {results.map((result) => (
          <li key={result.table}>
            <ResultRow client={client} result={result} />
          </li>
        ))}
      </ul>
      {showAll}
    </Section>
  );
}

function ResultRow({ client, result }: { readonly client: ClientGroup; readonly result: GroupResult }): VNode {
  const { group, me, isOrganiser } = client;
  const isDraw = result.players.every(({ place }) => place === 1);
  const date = new Date(result.endedAt).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  const mayOpen = isOrganiser || group.options.spectators || result.players.some(({ person }) => person === me.person);
  const players = result.players.toSorted((one, other) => one.place - other.place);
  return (
    <a href={mayOpen ? tablePath(result.table) : undefined}>
      <span>
        {players.map(({ person, level, place, score }, index) => (
          <span key={person} class={place === 1 && !isDraw ? "group-winner" : undefined}>
            {index > 0 && " – "}
            <bdi>{level ? "Bot" : nameOf(client, person)}</bdi>
            {score !== undefined && ` ${score}`}
            {place === 1 && !isDraw && <span class="visually-hidden"> ({t().results.winner})</span>}
          </span>
        ))}
      </span>
      <span class="note">
        {[
          isDraw && t().results.draw,
          result.endedBy && t().results.endedBy(nameOf(client, result.endedBy)),
          GAMES[result.game].cover.name(),
          date,
        ]
          .filter(Boolean)
          .join(" · ")}
      </span>
    </a>
  );
}

export function Wins({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t().wins;
  const players = byName([...client.group.members.values()].filter(({ played }) => played > 0));
  players.sort((one, other) => other.won - one.won || other.drawn - one.drawn || one.played - other.played);
  const [shown, showAll] = useFirstFew(players, 10);
  if (players.length === 0) return null;
  return (
    <Section title={words.title}>
      <table class="group-wins">
        <thead>
          <tr>
            {words.columns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ person, name, won, drawn, played }) => (
            <tr key={person} class={person === client.me.person ? "mine" : undefined}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{played}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </Section>
  );
}
