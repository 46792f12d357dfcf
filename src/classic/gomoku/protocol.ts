import type { GomokuSettings } from "../../games/gomoku/settings.ts";
import type { Protocol } from "../protocol.ts";
import { GomokuClient } from "./client.ts";
import { GomokuGateway } from "./gateway.ts";

export const gomokuProtocol: Protocol<GomokuSettings> = {
  defaults: { rules: "classic" },
  timeoutForfeits: false,
  hasSpectators: true,
  objection({ rules }, { clock }): string | undefined {
    if (rules !== "classic") return "The GoMoku3D protocol has only the classic rules.";
    return clock.kind === "bank" ? "The GoMoku3D protocol times each move, and has no bank of time." : undefined;
  },
  gateway: (connection) => new GomokuGateway(connection),
  client: (terminal) => new GomokuClient(terminal),
};
