import type { NewTable } from "../../src/api/http.ts";
import type { Substitutes } from "../../src/cli/running-server.ts";
import type { ServeOptions } from "../../src/cli/serve-options.ts";
import { Person } from "../support/client.ts";
import { freePort, PORTS_IN_A_BLOCK } from "../support/programs.ts";
import { startTestSite } from "../support/site.ts";

export async function portRange() {
  const from = await freePort();
  return { from, to: from + PORTS_IN_A_BLOCK - 1 };
}

export const portIn = (address: string | undefined) => Number(address?.split(":")[1]);

/** Ola opens a classic table through the API, and watches it. */
export async function tableAt(url: string, plan: Partial<NewTable>) {
  const person = await Person.arrive(url);
  const { id, keys } = await person.create({ seats: 2, classic: true, ...plan });
  const ola = await person.watch(id);

  /** Someone else comes by the invitation. */
  async function invite(name: string, sit: boolean) {
    const guest = await (await Person.arrive(url)).watch(id, keys.invite);
    await guest.do({ type: "join", name, sit });
    return guest;
  }
  return { id, keys, ola, invite, port: portIn(ola.rights.classicAddress) };
}

export async function classicTable(
  plan: Partial<NewTable>,
  options: Partial<ServeOptions> = {},
  substitutes: Substitutes = {},
) {
  const classicPorts = options.classicPorts ?? (await portRange());
  const site = await startTestSite({ ...options, classicPorts }, substitutes);
  return { site, classicPorts, ...(await tableAt(site.url, plan)) };
}
