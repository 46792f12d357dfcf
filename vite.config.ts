import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { addBrowserCheck, BUILD_TARGET, refuseNewerFeatures } from "./scripts/old-browsers.ts";
import { GAME_IDS, LANGUAGES } from "./src/games/game.ts";

/** Zopfli's gzip is about 4% smaller than zlib's and far slower, so it is kept for the heaviest pages. */
const WORTH_ZOPFLI = /\/(shell|index|table-page|crossword|battleship|placing|pl)-/;
/** Every table's page fetches these. They are copied from `public/`, and so are no part of the bundle. */
const ICONS = ["icon.svg", "icon-turn.svg"];

/** Writes a `.br` and a `.gz` beside each script, style sheet and icon, so that the server never compresses them itself. */
function precompress(): Plugin {
  return {
    name: "precompress",
    generateBundle: {
      order: "post",
      async handler(_options, bundle): Promise<void> {
        const contents = new Map<string, string | Uint8Array>();
        for (const name of ICONS) contents.set(name, readFileSync(`src/web/public/${name}`));
        for (const [name, file] of Object.entries(bundle)) {
          if (/\.(js|css)$/.test(name)) contents.set(name, file.type === "chunk" ? file.code : file.source);
        }
        for (const [name, content] of contents) {
          this.emitFile({ type: "asset", fileName: `${name}.br`, source: brotliCompressSync(content) });
          const gzipped = WORTH_ZOPFLI.test(name)
            ? await zopfli(content, { numiterations: 3 })
            : gzipSync(content, { level: 9 });
          this.emitFile({ type: "asset", fileName: `${name}.gz`, source: gzipped });
        }
      },
    },
  };
}

/** Copies the licences that the About dialog links to. */
function copyLicences(): Plugin {
  const sources = [
    { name: "stolik", path: "LICENSE" },
    { name: "gpl-3", path: "data/words/GPL-3.txt" },
    ...LANGUAGES.map((code) => ({ name: `words-${code}`, path: `data/words/${code}/LICENSE` })),
  ];
  return {
    name: "copy-licences",
    generateBundle(): void {
      for (const { name, path } of sources) {
        this.emitFile({ type: "asset", fileName: `licences/${name}.txt`, source: readFileSync(path) });
      }
    },
  };
}

/** Picks the modules in some folders that a module which is loaded on its own cannot run without. */
function neededBy(loaded: RegExp, folders: RegExp, name: string): Rolldown.CodeSplittingGroup {
  return {
    name(id, graph): string | undefined {
      const importers = new Set(folders.test(normalizePath(id)) ? [id] : []);
      for (const each of importers) {
        if (loaded.test(normalizePath(each))) return name;
        for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
      }
      return undefined;
    },
  };
}

/** The shell, the table and each game are a file each, since many small ones compress badly. The first match wins. */
const CHUNKS = [
  // Each of these would be a file too small to compress.
  { name: "shell", test: /messages[\\/]grammar\.ts$|lib[\\/]random\.ts$/, includeDependenciesRecursively: false },
  neededBy(
    // With what the heaviest board shares with the others.
    /\/(main|table-page|crossword\/ui)\.tsx$/,
    /\/src\/(web|games|web\/(kit|messages|net|site))\/(?!main)[\w-]+\.tsx?$/,
    "shell",
  ),
  neededBy(/\/table-page\.tsx$/, /\/src\//, "table-page"),
  ...GAME_IDS.map((game) => ({
    includeDependenciesRecursively: false,
    ...neededBy(new RegExp(`/${game}/ui\\.tsx$`), new RegExp(`/src/\\w+/${game}/`), game),
  })),
];

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same build run under any sub-path.
  base: "./",
  plugins: [addBrowserCheck(), refuseNewerFeatures(), copyLicences(), precompress()],
  // For `npm run dev`, which runs the real server beside this one.
  server: {
    port: 3000,
    strictPort: true,
    proxy: { "^/api/(?!.*\\.ts)": { target: "http://127.0.0.1:3001", ws: true } },
  },
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    target: BUILD_TARGET,
    license: { fileName: "licences/libraries.txt" },
    // The content security policy allows no font from a data address.
    assetsInlineLimit: 0,
    // The 3D library is one large chunk, loaded only when a cube is shown.
    chunkSizeWarningLimit: 800,
    modulePreload: {
      // A browser that cannot preload modules only fetches them a little later.
      polyfill: false,
      // Only for the pages that a visit starts on, since every page would carry the names of the others' files.
      resolveDependencies: (file, needed, { hostType }) =>
        hostType === "html" || /home-page/.test(file) ? needed : [],
    },
    rolldownOptions: {
      // Compressing takes most of the build's time, which is as it should be.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
