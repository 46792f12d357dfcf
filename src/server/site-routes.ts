import type { FastifyInstance } from "fastify";
import type { SiteInfo } from "../api/http.ts";
import type { Context } from "./context.ts";
import { httpError } from "./http-error.ts";
import { bearerOf, isSameSecret } from "./identity.ts";
import type { Metrics } from "./metrics.ts";

export function addSiteRoutes(app: FastifyInstance, context: Context, metrics: Metrics): void {
  const { store, settings, clock } = context;

  app.get(
    "/api/site",
    async (): Promise<SiteInfo> => ({
      publicUrl: context.sharedUrl(),
      needsCode: settings.createCode !== undefined,
      offersClassic: context.classic !== undefined,
      wordLists: await store.wordLists.list(),
    }),
  );

  app.get("/healthz", async (): Promise<string> => {
    if (!clock.isRunning()) throw httpError("unavailable");
    return "ok\n";
  });

  app.get("/metrics", async (request, reply): Promise<string> => {
    if (settings.metricsToken === undefined) throw httpError("notFound");
    if (!isSameSecret(bearerOf(request.headers), settings.metricsToken)) throw httpError("notIdentified");
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
}
