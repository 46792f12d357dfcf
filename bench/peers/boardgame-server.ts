import { createRequire } from "node:module";
import { stones } from "./boardgame-game.ts";

// The package has no entry points for ES modules under Node.
const { Server }: typeof import("boardgame.io/dist/types/packages/server.js") = createRequire(import.meta.url)(
  "boardgame.io/server",
);

// Its own `run` cannot be kept to loopback.
Server({ games: [stones], origins: false }).app.listen(Number(process.argv[2]), "127.0.0.1");
