import fastifyCookie from "@fastify/cookie";
import fastifyHelmet from "@fastify/helmet";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { LARGEST_MESSAGE_BYTES } from "../api/socket.ts";
import { SECOND } from "../lib/duration.ts";
import { type Context, withoutBasePath } from "./context.ts";
import { addGroupRoutes } from "./group-routes.ts";
import { addHistoryRoutes } from "./history-routes.ts";
import { answerError, httpError } from "./http-error.ts";
import { isOwnOrigin } from "./identity.ts";
import { addressOf, charge } from "./limits.ts";
import { createMetrics } from "./metrics.ts";
import { addPages } from "./pages.ts";
import { addPeopleRoutes } from "./people-routes.ts";
import { addPushRoutes } from "./push-routes.ts";
import { addPuzzleRoutes } from "./puzzle-routes.ts";
import { addRatingRoutes } from "./rating-routes.ts";
import { addRecordRoutes } from "./record-routes.ts";
import { addSessionRoutes } from "./session-routes.ts";
import { addSiteRoutes } from "./site-routes.ts";
import { Sockets } from "./sockets.ts";
import { addStudyRoutes } from "./study-routes.ts";
import { addTableRoutes } from "./table-routes.ts";
import { addTournamentRoutes } from "./tournament-routes.ts";

const REQUEST_TIMEOUT = 30 * SECOND;

const CONTENT_SECURITY_POLICY = {
  useDefaults: false,
  directives: {
    "default-src": ["'self'"],
    "img-src": ["'self'", "data:", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'self'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
  },
};

export interface App {
  readonly http: FastifyInstance;
  readonly sockets: Sockets;
}

export async function createApp(context: Context): Promise<App> {
  const { settings, rateLimits, logger } = context;
  // Fastify's own news, such as a line for each address that it listens on, would clutter the welcome.
  const loggerInstance: FastifyBaseLogger = logger.child(
    {},
    { level: logger.isLevelEnabled("info") ? "warn" : logger.level },
  );
  const http = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustProxy.length > 0 && [...settings.trustProxy],
    bodyLimit: LARGEST_MESSAGE_BYTES,
    requestTimeout: REQUEST_TIMEOUT,
    // It would also cut a stop short, with an error, while a slow command such as a pairing is being answered.
    pluginTimeout: 0,
    rewriteUrl: ({ url = "/" }) => withoutBasePath(url, settings),
    frameworkErrors: answerError,
  });
  http.setErrorHandler(answerError);
  http.setNotFoundHandler(() => {
    throw httpError("notFound");
  });

  http.addHook("onRequest", (request) => rateLimits.pacing.waitTurn(addressOf(request)));

  // On plain HTTP, browsers complain of the opener and agent-cluster headers; HSTS is for the proxy to promise.
  await http.register(fastifyHelmet, {
    contentSecurityPolicy: CONTENT_SECURITY_POLICY,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: "same-origin" },
  });
  await http.register(fastifyCookie);

  http.addHook("onRequest", async (request, reply) => {
    // The route's pattern too, since a path can be spelt in many ways.
    const isApi = [request.url, request.routeOptions.url].some((url) => url?.startsWith("/api/"));
    if (isApi) reply.header("cache-control", "no-store");
    if (request.url !== "/healthz") charge(request, isApi ? rateLimits.requests : rateLimits.files);
    const isWrite = request.method !== "GET" && request.method !== "HEAD";
    if (isWrite && !isOwnOrigin(request.headers, settings)) throw httpError("wrongOrigin");
  });
  http.addHook("onResponse", async ({ method, routeOptions, ip }, { statusCode }) => {
    // The route's pattern and not the address asked for, which may hold anything.
    logger.debug({ method, route: routeOptions.url, status: statusCode, address: ip }, "request");
  });

  const metrics = createMetrics(context);
  addSiteRoutes(http, context, metrics);
  addSessionRoutes(http, context);
  addPeopleRoutes(http, context);
  addPushRoutes(http, context);
  addTableRoutes(http, context);
  addGroupRoutes(http, context);
  addHistoryRoutes(http, context);
  addTournamentRoutes(http, context);
  addRatingRoutes(http, context);
  addRecordRoutes(http, context);
  addPuzzleRoutes(http, context);
  addStudyRoutes(http, context);
  await addPages(http, context);

  const sockets = new Sockets(http.server, context, metrics);
  http.addHook("preClose", () => sockets.drain());
  return { http, sockets };
}
