import type { BattleshipSettings } from "../../games/battleship/settings.ts";
import type { Protocol } from "../protocol.ts";
import { BattleshipClient } from "./client.ts";
import { FLEET } from "./codec.ts";
import { BattleshipGateway } from "./gateway.ts";

export const battleshipProtocol: Protocol<BattleshipSettings> = {
  // Open fleets give a secret away, so they are never assumed.
  defaults: { fleet: FLEET },
  timeoutForfeits: true,
  hasSpectators: false,
  objection: ({ openFleets }) =>
    openFleets ? undefined : "The Battleship protocol shows each side the other's fleet, so it needs open fleets.",
  gateway: (connection) => new BattleshipGateway(connection),
  client: (terminal) => new BattleshipClient(terminal),
};
