import type { VNode } from "preact";
import type { Command } from "../../table/commands.ts";
import { type OpenProposal, runningMatch } from "../../table/table.ts";
import { t } from "../messages/shell.ts";
import { Absences, awaitedAnswers } from "./absences.tsx";
import { isStillPlaying, nameAt, perform, type Room } from "./room.ts";

interface AnswerProps {
  readonly room: Room;
  readonly label: string;
  readonly command: Command;
  readonly isMain?: boolean;
}

function Answer({ room, label, command, isMain }: AnswerProps): VNode {
  return (
    <button
      type="button"
      class={isMain ? "button small primary" : "button small"}
      onClick={() => perform(room, command)}
    >
      {label}
    </button>
  );
}

/** Whatever stands between the players and the next move: a pause, a proposal, a seat on loan, someone away. */
export function Interruptions({ room }: { readonly room: Room }): VNode | null {
  const { table, mySeat } = room;
  const match = runningMatch(table);
  if (!match) return null;
  const standIn = mySeat === undefined ? undefined : match.players[mySeat]?.standIn;
  return (
    <div class="interruptions">
      {match.pausedAt !== undefined && (
        <div class="notice">
          <p>{t().match.pausedDetail}</p>
          {isStillPlaying(room) && <Answer room={room} label={t().match.resume} command={{ type: "resume" }} isMain />}
        </div>
      )}
      {standIn && mySeat !== undefined && isStillPlaying(room) && (
        <div class="notice">
          <p>{t().news.stoodIn[standIn.kind](nameAt(table, mySeat))}</p>
          <Answer room={room} label={t().absence.comeBack} command={{ type: "return" }} isMain />
        </div>
      )}
      {match.proposal && <Proposal room={room} open={match.proposal} />}
      <Absences room={room} />
    </div>
  );
}

function Proposal({ room, open }: { readonly room: Room; readonly open: OpenProposal }): VNode {
  const words = t().proposals;
  const { table, mySeat } = room;
  const { seat, proposal, undecided } = open;
  const proposer = nameAt(table, seat);
  const awaited = undecided.flatMap((voter) => (voter === mySeat ? [] : (table.seats[voter] ?? [])));
  const refusal: Command = { type: "answer", agree: false };
  return (
    <div class="notice">
      <p role="alert">
        {proposal.kind === "pause"
          ? words.pause(proposer)
          : words[proposal.kind](proposer, nameAt(table, proposal.seat))}
      </p>
      {awaited.length > 0 && <p class="hint">{awaitedAnswers(room, awaited)}</p>}
      {seat === mySeat && <Answer room={room} label={words.takeBack} command={refusal} />}
      {mySeat !== undefined && undecided.includes(mySeat) && (
        <div class="row">
          <Answer room={room} label={words.agree} command={{ type: "answer", agree: true }} isMain />
          <Answer room={room} label={words.decline} command={refusal} />
        </div>
      )}
    </div>
  );
}
