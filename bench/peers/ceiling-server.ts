// The least that a durable server can do: bare `ws`, and one row a move in group-committed SQLite.
import { createServer } from "node:http";
import { join } from "node:path";
import Libsql from "libsql";
import { type WebSocket, WebSocketServer } from "ws";
import { CELLS, isFree, wins } from "../stones.ts";

interface Table {
  readonly id: string;
  readonly board: Uint8Array;
  readonly players: WebSocket[];
  moves: number;
  isWon: boolean;
}

const [folder = "", port] = process.argv.slice(2);
const database = new Libsql(join(folder, "ceiling.sqlite"));
database.exec(`pragma journal_mode = wal; pragma synchronous = full;
  create table moves (table_id text, seq integer, body text, primary key (table_id, seq))`);
const insert = database.prepare("insert into moves values (?, ?, ?)");

const tables = new Map<string, Table>();
const unsaved: { table: Table; seq: number; body: string }[] = [];

function commit(): void {
  database.exec("begin");
  for (const { table, seq, body } of unsaved) insert.run([table.id, seq, body]);
  database.exec("commit");
  for (const { table, body } of unsaved.splice(0)) for (const player of table.players) player.send(body);
}

function place(table: Table, seat: number, cell: unknown): void {
  if (table.isWon || table.moves % 2 !== seat || !isFree(table.board, cell)) return;
  table.board[cell] = seat + 1;
  table.isWon = wins(table.board, cell);
  const seq = ++table.moves;
  if (unsaved.push({ table, seq, body: JSON.stringify({ seq, seat, cell }) }) === 1) setImmediate(commit);
}

const server = createServer((_request, response) => response.end());
new WebSocketServer({ server }).on("connection", (socket, { url: id = "" }) => {
  const table = tables.get(id) ?? { id, board: new Uint8Array(CELLS), players: [], moves: 0, isWon: false };
  tables.set(id, table);
  const seat = table.players.push(socket) - 1;
  socket.on("message", (data) => place(table, seat, JSON.parse(data.toString()).cell));
});
server.listen(Number(port), "127.0.0.1");
