import type { ComponentChildren, VNode } from "preact";
import type { Command } from "../../table/commands.ts";
import { type OpenProposal, runningMatch } from "../../table/table.ts";
import { usePressGuard } from "../kit/press-guard.ts";
import { t } from "../messages/shell.ts";
import { PlayedBefore } from "../site/who.tsx";
import { Absences, awaitedAnswers } from "./absences.tsx";
import { type ClientTable, isStillPlaying, nameAt, perform } from "./client-table.ts";

interface AnswerProps {
  readonly client: ClientTable;
  readonly label: string;
  readonly command: Command;
  readonly isMain?: boolean;
}

function Answer({ client, label, command, isMain }: AnswerProps): VNode {
  const guard = usePressGuard(label);
  return (
    <button
      type="button"
      class={isMain ? "button small primary" : "button small"}
      onClick={() => perform(client, command)}
      {...guard}
    >
      {label}
    </button>
  );
}

interface InterruptionsProps {
  readonly client: ClientTable;
  readonly children: ComponentChildren;
}

/** Whatever stands between the players and the next move: a pause, a proposal, a seat on loan, someone away. */
export function Interruptions({ client, children }: InterruptionsProps): VNode | null {
  const { table, mySeat } = client;
  const match = runningMatch(table);
  if (!match) return null;
  const isHeld = table.group?.directive === "pause";
  const standIn = mySeat === undefined ? undefined : match.players[mySeat]?.standIn;
  // Players come by the invitation or by the bare address, never by the link to watch.
  const mayBeTheirs = !client.me && (client.rights.access === "invited" || client.key === undefined);
  return (
    <div class="interruptions">
      {match.pausedAt !== undefined && (
        <div class="notice">
          <p>{isHeld ? t().refusals.pausedByOrganiser({}) : t().match.pausedDetail}</p>
          {isStillPlaying(client) && !isHeld && (
            <Answer client={client} label={t().match.resume} command={{ type: "resume" }} isMain />
          )}
        </div>
      )}
      {standIn && mySeat !== undefined && isStillPlaying(client) && (
        <div class="notice">
          <p>{t().news.stoodIn[standIn.kind](nameAt(table, mySeat))}</p>
          <Answer client={client} label={t().absence.comeBack} command={{ type: "return" }} isMain />
        </div>
      )}
      {match.proposal && <Proposal client={client} open={match.proposal} />}
      <Absences client={client} />
      {children}
      {mayBeTheirs && <PlayedBefore />}
    </div>
  );
}

function Proposal({ client, open }: { readonly client: ClientTable; readonly open: OpenProposal }): VNode {
  const words = t().proposals;
  const { table, mySeat } = client;
  const { seat, proposal, undecided } = open;
  const proposer = nameAt(table, seat);
  const awaited = undecided.flatMap((voter) => (voter === mySeat ? [] : (table.seats[voter] ?? [])));
  const refusal: Command = { type: "answer", agree: false };
  return (
    <div class="notice">
      <p role="alert">
        {"seat" in proposal
          ? words[proposal.kind](proposer, nameAt(table, proposal.seat))
          : words[proposal.kind](proposer)}
      </p>
      {awaited.length > 0 && <p class="note">{awaitedAnswers(client, awaited)}</p>}
      {seat === mySeat && <Answer client={client} label={words.takeBack} command={refusal} />}
      {mySeat !== undefined && undecided.includes(mySeat) && (
        <div class="row">
          <Answer client={client} label={words.agree} command={{ type: "answer", agree: true }} isMain />
          <Answer client={client} label={words.decline} command={refusal} />
        </div>
      )}
    </div>
  );
}
