import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { SECOND } from "../../lib/duration.ts";
import { SOCKET_OPTIONS } from "../limits.ts";
import type { Messages } from "../messages/en.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export const TIME_TO_CONNECT = 15 * SECOND;

export async function connectTo(address: Address, messages: Messages): Promise<Socket> {
  const socket = connect({ ...address, ...SOCKET_OPTIONS });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(TIME_TO_CONNECT) });
    return socket;
  } catch (cause) {
    socket.destroy();
    throw new Error(describeConnectFailure(cause, address, messages), { cause });
  }
}

export function describeConnectFailure(cause: unknown, { host, port }: Address, { terminal }: Messages): string {
  switch (cause instanceof Error && "code" in cause ? cause.code : undefined) {
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return terminal.unknownHost(host);
    case "ECONNREFUSED":
      return terminal.refused(host, port);
    default:
      return terminal.unreachable(host, port);
  }
}
