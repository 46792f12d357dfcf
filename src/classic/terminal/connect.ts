import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { SECOND } from "../../lib/duration.ts";
import { SOCKET_OPTIONS } from "../limits.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export const TIME_TO_CONNECT = 15 * SECOND;

export async function connectTo(address: Address): Promise<Socket> {
  const socket = connect({ ...address, ...SOCKET_OPTIONS });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(TIME_TO_CONNECT) });
    return socket;
  } catch (cause) {
    socket.destroy();
    throw new Error(describeConnectFailure(cause, address), { cause });
  }
}

export function describeConnectFailure(cause: unknown, { host, port }: Address): string {
  switch (cause instanceof Error && "code" in cause ? cause.code : undefined) {
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `The host ${host} is unknown; check its name.`;
    case "ECONNREFUSED":
      return `The connection was refused: no game is open on port ${port} of ${host}.`;
    default:
      return `Port ${port} of ${host} cannot be reached; check the address and the network.`;
  }
}
