/** For each state, where each trigger that is valid in it leads. Any state may also be closed. */
type Transitions<State extends string, Trigger extends string> = Readonly<
  Record<State, Readonly<Partial<Record<Trigger, State>>>>
>;

class Machine<State extends string, Trigger extends string> {
  readonly #transitions: Transitions<State, Trigger>;
  #state: State | "Closed";

  constructor(transitions: Transitions<State, Trigger>, initial: State) {
    this.#transitions = transitions;
    this.#state = initial;
  }

  get state(): State | "Closed" {
    return this.#state;
  }

  allows(trigger: Trigger): boolean {
    return this.#next(trigger) !== undefined;
  }

  /** Gives `false`, and stays where it is, if the trigger is not valid now. */
  fire(trigger: Trigger): boolean {
    const next = this.#next(trigger);
    this.#state = next ?? this.#state;
    return next !== undefined;
  }

  close(): void {
    this.#state = "Closed";
  }

  #next(trigger: Trigger): State | undefined {
    return this.#state === "Closed" ? undefined : this.#transitions[this.#state][trigger];
  }
}

type ServerState =
  "Connected" | "OpeningStream" | "AwaitingJoinRequest" | "AwaitingPlayers" | "Playing" | "AwaitingMove";

/** Those named after an element mean that it was received. */
type ServerTrigger =
  | ("stream" | "joinRequest" | "playerLeft" | "chatMessage" | "move")
  | ("greet" | "accept" | "start" | "beginTurn" | "endTurn");

type ServerMachine = Machine<ServerState, ServerTrigger>;

/** The settings go out with the server's start tag, so it never rests in the source's FullyOpened. */
const SERVER: Transitions<ServerState, ServerTrigger> = {
  Connected: { greet: "OpeningStream" },
  OpeningStream: { stream: "AwaitingJoinRequest" },
  AwaitingJoinRequest: { joinRequest: "AwaitingJoinRequest", accept: "AwaitingPlayers" },
  AwaitingPlayers: { chatMessage: "AwaitingPlayers", playerLeft: "AwaitingJoinRequest", start: "Playing" },
  // A move that comes now is early, and a withdrawal has crossed the start.
  Playing: { chatMessage: "Playing", playerLeft: "AwaitingJoinRequest", move: "Playing", beginTurn: "AwaitingMove" },
  AwaitingMove: { chatMessage: "AwaitingMove", playerLeft: "AwaitingJoinRequest", move: "Playing", endTurn: "Playing" },
};

export function serverMachine(): ServerMachine {
  return new Machine(SERVER, "Connected");
}

type ClientState =
  | ("Unconnected" | "Connecting" | "Connected" | "OpeningStream" | "FullyOpened")
  | ("Idle" | "AwaitingJoinAnswer" | "AwaitingGameStart" | "Playing" | "AwaitingMove");

type ClientTrigger =
  | ("stream" | "settings" | "joinACK" | "joinNAK" | "playerJoined" | "playerLeft")
  | ("startGame" | "history" | "move")
  | ("connect" | "connected" | "openStream" | "askToJoin" | "withdraw" | "awaitMove" | "takeTurn");

type ClientMachine = Machine<ClientState, ClientTrigger>;

function joinsAndLeaves(state: ClientState): Partial<Record<ClientTrigger, ClientState>> {
  return { playerJoined: state, playerLeft: state };
}

/** As in the source, AwaitingMove waits for a move from the other end. Playing waits for the keyboard. */
const CLIENT: Transitions<ClientState, ClientTrigger> = {
  Unconnected: { connect: "Connecting" },
  Connecting: { connected: "Connected" },
  Connected: { openStream: "OpeningStream" },
  OpeningStream: { stream: "FullyOpened" },
  FullyOpened: { settings: "Idle" },
  Idle: { askToJoin: "AwaitingJoinAnswer" },
  AwaitingJoinAnswer: { joinACK: "AwaitingGameStart", joinNAK: "Idle", withdraw: "Idle" },
  AwaitingGameStart: { ...joinsAndLeaves("AwaitingGameStart"), startGame: "Playing", withdraw: "Idle" },
  Playing: { ...joinsAndLeaves("Playing"), history: "Playing", move: "Playing", awaitMove: "AwaitingMove" },
  AwaitingMove: {
    ...joinsAndLeaves("AwaitingMove"),
    history: "AwaitingMove",
    move: "AwaitingMove",
    takeTurn: "Playing",
  },
};

export function clientMachine(): ClientMachine {
  return new Machine(CLIENT, "Unconnected");
}
