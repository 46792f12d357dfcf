import { signal } from "@preact/signals";
import { type TournamentMessage, tournamentMessageSchema } from "../../api/tournaments.ts";
import type { PersonId, TournamentId } from "../../lib/ids.ts";
import type { Refusal } from "../../lib/result.ts";
import type { Rights, Viewer } from "../../tournament/access.ts";
import type { Command } from "../../tournament/commands.ts";
import type { Entry } from "../../tournament/events.ts";
import { evolve, foldTournament } from "../../tournament/evolve.ts";
import type { Player } from "../../tournament/pairing/contender.ts";
import { playerOf, type Tournament } from "../../tournament/tournament.ts";
import { toast } from "../kit/notices.tsx";
import { explain } from "../messages/explain.ts";
import { Connection } from "../net/connection.ts";
import { newCommandId } from "../net/http.ts";

/** A tournament as one visitor has it. `tournament` changes in place; this is a new object after every change. */
export interface ClientTournament {
  readonly id: TournamentId;
  /** Of the published link that the visitor came by. */
  readonly key: string | undefined;
  readonly tournament: Tournament;
  readonly rights: Rights;
  readonly me: Player | undefined;
  /** Site time. */
  now(): number;
  send(command: Command): Promise<Refusal | undefined>;
}

/** Sends a command and shows any refusal. */
export async function perform(client: ClientTournament, command: Command): Promise<void> {
  const refusal = await client.send(command);
  if (refusal) toast(explain(refusal));
}

/** With the viewer that it was redacted for, which differs from the rights' between a `welcome` and its `reset`. */
interface Folded {
  readonly tournament: Tournament;
  readonly viewer: Viewer | undefined;
}

/** The last that was left. A player comes back to it after every game, and is then sent only what is new. */
const lastLeft = new Map<TournamentId, Folded>();

/** Folds what the connection brings into a `ClientTournament`. */
export class TournamentClient {
  readonly client = signal<ClientTournament>();
  readonly connection: Connection<TournamentMessage, Command>;

  readonly #id: TournamentId;
  readonly #key: string | undefined;
  #person: PersonId | undefined;
  #rights: Rights | undefined;
  #folded: Folded | undefined;

  constructor(id: TournamentId, key?: string) {
    this.#id = id;
    this.#key = key;
    this.connection = new Connection({
      schema: tournamentMessageSchema,
      greeting: () => {
        this.#folded ??= lastLeft.get(id);
        lastLeft.delete(id);
        const resume = this.#folded && { after: this.#folded.tournament.seq, viewer: this.#folded.viewer };
        return { type: "watch", tournament: id, key, resume };
      },
      receive: (message) => this.#receive(message),
    });
  }

  close(): void {
    this.connection.close();
    if (!this.#folded) return;
    lastLeft.clear();
    lastLeft.set(this.#id, this.#folded);
    this.#folded = undefined;
  }

  #receive(message: TournamentMessage): void {
    if (message.type === "welcome") {
      this.#person = message.person;
      this.#rights = message.rights;
    } else if (message.type === "reset") {
      this.#folded = { tournament: foldTournament(message.entries), viewer: this.#rights?.viewer };
    } else if (message.type === "entries") {
      this.#append(message.entries);
    } else {
      return;
    }
    this.#publish();
  }

  /** An entry that does not follow throws, and the connection then asks for everything again. */
  #append(entries: readonly Entry[]): void {
    const folded = this.#folded;
    this.#folded = undefined;
    if (folded) for (const entry of entries) evolve(folded.tournament, entry);
    this.#folded = folded;
  }

  #publish(): void {
    const rights = this.#rights;
    if (!rights || this.#folded?.viewer !== rights.viewer) return;
    const { tournament } = this.#folded;
    this.client.value = {
      id: this.#id,
      key: this.#key,
      tournament,
      rights,
      me: playerOf(tournament, this.#person),
      now: () => this.connection.now(),
      send: (command) => this.connection.send(newCommandId(), command),
    };
  }
}
