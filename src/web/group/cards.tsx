import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Cards, cardsSchema } from "../../api/groups.ts";
import type { GroupMember } from "../../group/records.ts";
import { confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { post } from "../net/http.ts";
import { CodeCard, PrintButton } from "../people/code-card.tsx";
import type { ClientGroup } from "./group-client.ts";
import { membersWithCardBy } from "./members.ts";
import { t } from "./messages/catalogue.ts";

/** The rest are only on paper, since drawing a thousand QR codes would hold the page up. */
const SHOWN_ON_SCREEN = 40;

/** Asks first, and again if that would end a game. Gives nothing if no cards were made. */
export async function replaceCards(client: ClientGroup, members: readonly GroupMember[]): Promise<Cards | undefined> {
  const words = t().cards;
  const title = words.replaceQuestion(members.length);
  const isSure = await confirm({ title, detail: words.replaceDetail, action: words.replace });
  return isSure ? makeCards(client, members) : undefined;
}

async function makeCards({ id }: ClientGroup, members: readonly GroupMember[]): Promise<Cards | undefined> {
  const words = t().cards;
  const people = members.map(({ person }) => person);
  let answer = await post(`groups/${id}/cards`, cardsSchema, { body: { people } });
  if (!answer.ok && answer.refusal.code === "memberIsPlaying") {
    const question = { title: explain(answer.refusal), detail: words.endGamesDetail, action: words.endGames };
    if (!(await confirm({ ...question, isGrave: true }))) return undefined;
    answer = await post(`groups/${id}/cards`, cardsSchema, { body: { people, endGames: true } });
  }
  if (answer.ok) return answer.value;
  toast(explain(answer.refusal));
  return undefined;
}

/** Tells organisers of managed members who cannot sign in. */
export function MissingCards({ client }: { readonly client: ClientGroup }): VNode | null {
  const words = t().cards;
  const [cards, showCards] = useState<Cards | undefined>(undefined);
  if (cards) return <CardsDialog client={client} made={cards} onClose={() => showCards(undefined)} />;
  const members = membersWithCardBy(client, undefined);
  if (members.length === 0) return null;
  return (
    <div class="caution row group-missing-cards">
      <p>{words.missing(members.length)}</p>
      <button type="button" class="button small" onClick={async () => showCards(await makeCards(client, members))}>
        {words.make}
      </button>
    </div>
  );
}

interface CardsDialogProps {
  readonly client: ClientGroup;
  readonly made: Cards;
  onClose(): void;
}

export function CardsDialog({ client, made, onClose }: CardsDialogProps): VNode {
  const words = t().cards;
  const cards = made.cards.map(({ name, code }) => ({ name, code, subtitle: client.group.title, note: words.note }));
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="caution">{words.shownOnce}</p>
      <PrintButton cards={cards} kind="primary" />
      {cards.slice(0, SHOWN_ON_SCREEN).map((card) => (
        <CodeCard key={card.code} {...card} />
      ))}
      {cards.length > SHOWN_ON_SCREEN && <p class="note">{words.moreOnPaper(cards.length - SHOWN_ON_SCREEN)}</p>}
    </Dialog>
  );
}
