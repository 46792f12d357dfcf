import type { FastifyRequest } from "fastify";
import { PAGE_PATHS } from "../api/pages.ts";
import { LANGUAGES, type Language } from "../games/game.ts";
import type { ServerSettings } from "./context.ts";

export const PREVIEW_PICTURE = { file: "preview.png", width: 1200, height: 630 } as const;

const WORDS: Readonly<Record<Language, { invitation: string; description: string }>> = {
  en: { invitation: "Come to the table", description: "Crossword, Battleship and GoMoku3D. No account needed." },
  pl: { invitation: "Zapraszamy do stolika", description: "Krzyżówka, Statki i GoMoku3D. Bez zakładania konta." },
  it: { invitation: "Vieni al tavolo", description: "Cruciverba, Battaglia navale e GoMoku3D. Senza account." },
};

/**
 * The Open Graph tags that a messenger shows for a link. They never depend on the store, so they do not even tell
 * whether a table exists. There is no `og:url`, which a messenger might open in place of the link and its key.
 */
export function previewTags(path: string, request: FastifyRequest, { publicUrl }: ServerSettings): string {
  const { invitation, description } = WORDS[languageOf(request)];
  const picture = URL.parse(PREVIEW_PICTURE.file, publicUrl?.href ?? `${request.protocol}://${request.host}`);
  const tags = {
    title: path === PAGE_PATHS.table ? `${invitation} · Stolik` : "Stolik",
    description,
    // A quotation mark is the one special character of HTML that a URL's host can hold.
    image: picture?.href.replaceAll('"', "%22") ?? "",
  };
  const openGraph = Object.entries(tags).map(([name, content]) => `<meta property="og:${name}" content="${content}">`);
  return `${openGraph.join("")}<meta name="twitter:card" content="summary_large_image">`;
}

/** Many messengers fetch a preview from the sender's phone, which lists its languages best first. */
export function languageOf({ headers }: FastifyRequest): Language {
  const spoken = (headers["accept-language"] ?? "").toLowerCase().split(",");
  const known = spoken.flatMap((tag) => LANGUAGES.filter((language) => tag.trim().split(/[-;]/)[0] === language));
  return known[0] ?? "en";
}
