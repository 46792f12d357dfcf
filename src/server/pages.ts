import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { PAGE_PATHS } from "../api/pages.ts";
import { basePathOf, type Context } from "./context.ts";
import { PREVIEW_PICTURE, previewTags } from "./link-preview.ts";

const WEB_ROOT = fileURLToPath(new URL("../../dist/public/", import.meta.url));

export async function addPages(app: FastifyInstance, { settings }: Context): Promise<void> {
  const base = `<base href="${basePathOf(settings)}" />`;

  for (const path of Object.values(PAGE_PATHS)) {
    app.get(`/${path}`, async (request, reply): Promise<string> => {
      const html = await readFile(join(WEB_ROOT, "index.html"), "utf8");
      reply.type("text/html; charset=utf-8").header("cache-control", "no-cache").header("vary", "accept-language");
      return html.replace(/<base href="\/"\s*\/?>/, () => base + previewTags(path, request, settings));
    });
  }

  // A messenger's own page may show the picture straight from here.
  const helmet = { crossOriginResourcePolicy: { policy: "cross-origin" } } as const;
  app.get(`/${PREVIEW_PICTURE.file}`, { helmet }, async (_request, reply): Promise<Buffer> => {
    reply.type("image/png");
    return readFile(join(WEB_ROOT, PREVIEW_PICTURE.file));
  });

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
