import type { HelpLine, Messages } from "../messages/en.ts";
import type { Reader } from "../reader.ts";
import type { Screen } from "./screen.ts";

/** What a client has to work with. */
export interface Terminal {
  readonly name: string;
  readonly spectate: boolean;
  /** In the player's language. */
  readonly messages: Messages;
  readonly screen: Screen;
  send(bytes: Buffer): void;
  /** Has the board drawn once the messages in hand have been dealt with. */
  redraw(): void;
  /** The game is over: has the last board drawn and the result given, and leaves. */
  conclude(result: string): void;
  /** Closes the socket from this end. */
  hangUp(): void;
}

/** The player's side of a protocol. To give up, any of these throws an `Error` whose message is a sentence. */
export interface Client<Message> {
  readonly reader: Reader<Message>;
  readonly help: readonly HelpLine[];
  /** Chat works from then on. */
  readonly hasJoined: boolean;
  /** What the player is asked for now, if anything. */
  readonly question: string | undefined;
  /** The socket is connected. */
  open?(): void;
  receive(message: Message): void;
  /** Acts on a typed line, or gives what is wrong with it. */
  enter(line: string): string | undefined;
  say(text: string): void;
  /** The last bytes before hanging up. */
  leave?(): void;
  /** The other end has hung up on a game that was not over. */
  onHangUp?(): void;
  draw(): string[];
}
