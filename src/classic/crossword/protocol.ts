import type { CrosswordSettings } from "../../games/crossword/settings.ts";
import type { Protocol } from "../protocol.ts";
import { CrosswordClient } from "./client.ts";
import { LANGUAGE } from "./codec.ts";
import { CrosswordGateway } from "./gateway.ts";

export const crosswordProtocol: Protocol<CrosswordSettings> = {
  defaults: { language: LANGUAGE, judging: "vote" },
  timeoutForfeits: true,
  hasSpectators: false,
  objection({ language, judging }): string | undefined {
    if (language !== LANGUAGE) return "The Crossword protocol has only the Polish tiles.";
    return judging === "challenge" ? "The Crossword protocol has no challenges." : undefined;
  },
  gateway: (connection) => new CrosswordGateway(connection),
  client: (terminal) => new CrosswordClient(terminal),
};
