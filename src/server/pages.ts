import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { PAGE_PATHS } from "../api/pages.ts";
import { basePathOf, type Context } from "./context.ts";

const WEB_ROOT = fileURLToPath(new URL("../../dist/public/", import.meta.url));

export async function addPages(app: FastifyInstance, { settings }: Context): Promise<void> {
  const base = `<base href="${basePathOf(settings)}" />`;

  for (const path of Object.values(PAGE_PATHS)) {
    app.get(`/${path}`, async (_request, reply): Promise<string> => {
      const html = await readFile(join(WEB_ROOT, "index.html"), "utf8");
      reply.type("text/html; charset=utf-8").header("cache-control", "no-cache");
      return html.replace(/<base href="\/"\s*\/?>/, () => base);
    });
  }

  const shared = { index: false, preCompressed: true, decorateReply: false } as const;
  await app.register(fastifyStatic, { ...shared, root: WEB_ROOT });
  // The names of these carry a hash of their content.
  await app.register(fastifyStatic, {
    ...shared,
    root: join(WEB_ROOT, "assets"),
    prefix: "/assets/",
    maxAge: "1y",
    immutable: true,
  });
}
