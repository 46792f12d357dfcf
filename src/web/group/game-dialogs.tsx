import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_LEVELS, type BotLevel } from "../../games/game.ts";
import type { GroupCommandInput } from "../../group/commands.ts";
import type { GroupMember } from "../../group/records.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Choice, Select, Toggle } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import type { ClientGroup } from "./group-client.ts";
import { waitingMembers } from "./members.ts";
import { t } from "./messages/catalogue.ts";
import { isOwnGame, runningGames } from "./running-games.ts";
import { type ChosenTerms, seatCountsOf, TermsFields, useTerms } from "./terms-fields.tsx";

interface DialogProps {
  readonly client: ClientGroup;
  onClose(): void;
}

interface GameFormProps extends DialogProps {
  readonly title: string;
  readonly action: string;
  readonly command: GroupCommandInput;
  /** What will happen besides, over the button. */
  readonly caution?: string | undefined;
  readonly children: ComponentChildren;
}

function GameForm({ client, title, action, command, caution, children, onClose }: GameFormProps): VNode {
  const task = useTask();
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async () => {
      const refusal = await client.send(command);
      if (!refusal) onClose();
      return refusal;
    });
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="form-foot game-form-foot">
          {caution && <p class="caution">{caution}</p>}
          <Problem refusal={task.refusal} />
          <button type="submit" class="button primary">
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The number of seats wanted, as far as the game allows it, and the field that chooses it. */
function useSeats(chosen: ChosenTerms | undefined, initial: number): [number, VNode | null] {
  const [wanted, want] = useState(initial);
  const counts = chosen ? seatCountsOf(chosen) : [];
  const seats = Math.min(wanted, ...counts.slice(-1));
  if (counts.length < 2) return [seats, null];
  return [
    seats,
    <Choice key="seats" label={t().terms.seats} value={seats} options={counts} nameOf={String} onChange={want} />,
  ];
}

interface LevelFieldProps {
  readonly label: string;
  readonly level: BotLevel;
  onChange(level: BotLevel): void;
}

function LevelField({ label, level, onChange }: LevelFieldProps): VNode {
  return (
    <Select
      label={label}
      value={level}
      options={BOT_LEVELS}
      nameOf={(name) => shared().levels[name]}
      onChange={onChange}
    />
  );
}

export function PairDialog({ client, onClose }: DialogProps): VNode | null {
  const words = t().round;
  const { lastRound } = client.group;
  const chosen = useTerms(lastRound?.terms);
  const [seats, seatsField] = useSeats(chosen, lastRound?.seats ?? 2);
  const [bot, setBot] = useState<BotLevel>(lastRound?.bot ?? "beginner");
  const [withOrganisers, setWithOrganisers] = useState(lastRound?.withOrganisers ?? false);
  const running = runningGames(client);
  // As it was when the dialog opened, so that a round which another organiser starts meanwhile is not ended.
  const [endRound] = useState(running.some(({ table }) => table?.paired));
  if (!chosen) return null;

  const inRound = running.filter(({ table }) => endRound && table?.paired);
  const ending = inRound.filter((game) => !isOwnGame(client, game));
  const staying = running.filter((game) => !ending.includes(game));
  const cautions = [
    ending.length > 0 && words.endsGames(ending.length),
    ending.length < inRound.length && words.ownGoesOn,
  ];
  const details = <LevelField label={words.oddOnesBot} level={bot} onChange={setBot} />;
  return (
    <GameForm
      client={client}
      title={endRound ? words.next : words.pair}
      action={words.start(waitingMembers(client, withOrganisers, staying).length)}
      command={{ type: "pair", terms: chosen.terms, seats, bot, withOrganisers, endRound }}
      caution={cautions.filter(Boolean).join(" ")}
      onClose={onClose}
    >
      <TermsFields chosen={chosen} details={details}>
        {seatsField}
        <Toggle label={words.withOrganisers} checked={withOrganisers} onChange={setWithOrganisers} />
      </TermsFields>
    </GameForm>
  );
}

interface OfferDialogProps extends DialogProps {
  /** Makes it a challenge. */
  readonly opponent?: GroupMember | undefined;
}

export function OfferDialog({ client, opponent, onClose }: OfferDialogProps): VNode | null {
  const words = t().offers;
  const chosen = useTerms(client.group.lastRound?.terms);
  const [seats, seatsField] = useSeats(chosen, 2);
  const [against, setAgainst] = useState<"group" | "bot">("group");
  const [level, setLevel] = useState<BotLevel>("beginner");
  if (!chosen) return null;

  const bot = against === "bot" ? level : undefined;
  const invited = opponent ? [opponent.person] : [];
  return (
    <GameForm
      client={client}
      title={opponent ? words.challengeTo(opponent.name) : words.newGame}
      action={words.actions[opponent ? "challenge" : against]}
      command={{ type: "offer", terms: chosen.terms, seats, invited, bot }}
      onClose={onClose}
    >
      <TermsFields chosen={chosen}>
        {!opponent && (
          <>
            <Choice<"group" | "bot">
              label={words.against}
              value={against}
              options={["group", "bot"]}
              nameOf={(option) => words.opponents[option]}
              onChange={setAgainst}
            />
            {bot ? <LevelField label={shared().form.level} level={bot} onChange={setLevel} /> : seatsField}
          </>
        )}
      </TermsFields>
    </GameForm>
  );
}
