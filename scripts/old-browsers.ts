import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import type { HtmlTagDescriptor, Plugin } from "vite";

/**
 * The oldest browsers that run the page. The build rewrites what it can for them and refuses the rest, and the type
 * checker knows only ES2023 and the DOM of September 2022 (`@typescript/lib-dom`).
 */
const OLDEST = [
  { browser: "safari", version: 16 },
  { browser: "chrome", version: 110 },
  { browser: "firefox", version: 115 },
] as const;

export const BUILD_TARGET = OLDEST.map(({ browser, version }) => `${browser}${version}`);

/** Properties that a page does well enough without. */
const OPTIONAL = /^(-webkit-|scrollbar-|text-wrap|text-size-adjust|forced-color-adjust|accent-color)/;

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** By MDN's data. A prefix counts as support, since the build adds it. */
function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return OLDEST.some(({ browser, version }) =>
    [support[browser] ?? []].flat().every(({ version_added, flags }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return flags !== undefined || !(since <= version);
    }),
  );
}

function matchesOf(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name);
}

function tooNewInDeclaration(property: string, value: string): string[] {
  if (OPTIONAL.test(property)) return [];
  const known = css.properties?.[property];
  const functionNamed = (name: string): Identifier | undefined => css.types?.[name] ?? css.types?.color?.[name];
  return [
    ...(isTooNew(known) ? [property] : []),
    ...matchesOf(/(?:^| )([a-z-]+)(?= |$)/g, value).filter((word) => word === "safe" || isTooNew(known?.[word])),
    ...matchesOf(/([a-z-]+)\(/g, value).filter((name) => isTooNew(functionNamed(name))),
    ...matchesOf(/(?<![#\w-])[\d.]+([a-z]+)/g, value).filter((unit) => isTooNew(css.types?.length?.[unit])),
  ];
}

/** The names of the features in a minified style sheet that one of the oldest browsers lacks. */
export function tooNewInCss(sheet: string): string[] {
  const preludes = matchesOf(/(?<=^|[{};])([^{};]+)\{/g, sheet).join(" ");
  const declarations = [...sheet.matchAll(/(?<=[{;])([\w-]+):([^{};]*)(?=[;}])/g)];
  return [
    ...matchesOf(/@([a-z-]+)/g, preludes).filter((name) => isTooNew(css["at-rules"]?.[name])),
    ...matchesOf(/:([a-z][a-z-]*)/g, preludes).filter((name) => isTooNew(css.selectors?.[name])),
    ...declarations.flatMap(([, property = "", value = ""]) => tooNewInDeclaration(property, value)),
  ];
}

/** What the type checker cannot see: it is inside strings and patterns. */
export function tooNewInScript(code: string): string[] {
  return matchesOf(/(\(\?<[=!]|color-mix\(|:has\()/g, code);
}

export function refuseNewerFeatures(): Plugin {
  return {
    name: "refuse-newer-features",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        for (const [name, file] of Object.entries(bundle)) {
          const sheet = file.type === "asset" && name.endsWith(".css") ? String(file.source) : "";
          const found = new Set(file.type === "chunk" ? tooNewInScript(file.code) : tooNewInCss(sheet));
          if (found.size > 0)
            this.error(`${name} uses what one of ${BUILD_TARGET.join(", ")} lacks: ${[...found].join(", ")}`);
        }
      },
    },
  };
}

/** Adds a script, untouched by the build, which tells an older browser that it is too old. */
export function addBrowserCheck(): Plugin {
  return {
    name: "add-browser-check",
    apply: "build",
    buildStart(): void {
      const source = readFileSync("src/web/browser-check.js", "utf8").replace(/^\/\/.*/, "");
      this.emitFile({ type: "asset", name: "browser-check.js", source });
    },
    transformIndexHtml(_html, { bundle = {} }): HtmlTagDescriptor[] {
      const file = Object.keys(bundle).find((name) => /browser-check.*\.js$/.test(name));
      // In the body it runs at once, and so before any module.
      return [{ tag: "script", attrs: { src: `./${file}` }, injectTo: "body" }];
    },
  };
}
