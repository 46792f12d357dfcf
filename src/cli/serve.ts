import { Command } from "commander";
import { announce, shutDown, stopSignal } from "./run-site.ts";
import { startSite } from "./running-server.ts";
import { addServeOptions, type ServeOptions } from "./serve-options.ts";

export function serveCommand(): Command {
  return addServeOptions(new Command("serve").description("Run the server.")).action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  const stopping = stopSignal();
  const site = await startSite(options);
  announce(site);
  await stopping;
  await shutDown(site);
}
