import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { CELLS, EMPTY, isFree, wins } from "../stones.ts";

const Stones = schema({ board: t.array("uint8"), moves: t.uint16(), isWon: t.boolean() }, "Stones");

class StonesRoom extends Room {
  override maxClients = 2;
  override state = new Stones({ moves: 0, isWon: false });

  override onCreate(): void {
    const { state } = this;
    // Patches go out at once, rather than on a timer.
    this.patchRate = null;
    for (let cell = 0; cell < CELLS; cell++) state.board.push(EMPTY);
    this.onMessage("place", (client, cell: unknown) => {
      const seat = this.clients.indexOf(client);
      if (state.isWon || state.moves % 2 !== seat || !isFree(state.board, cell)) return;
      state.board[cell] = seat + 1;
      state.isWon = wins(state.board, cell);
      state.moves++;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define("stones", StonesRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
