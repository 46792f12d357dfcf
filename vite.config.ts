import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Writes a `.br` and a `.gz` beside each script and style sheet, so that the server never compresses them itself. */
function precompress(): Plugin {
  return {
    name: "precompress",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        for (const [name, file] of Object.entries(bundle)) {
          if (!/\.(js|css)$/.test(name)) continue;
          const content = file.type === "chunk" ? file.code : file.source;
          this.emitFile({ type: "asset", fileName: `${name}.br`, source: brotliCompressSync(content) });
          this.emitFile({ type: "asset", fileName: `${name}.gz`, source: gzipSync(content, { level: 9 }) });
        }
      },
    },
  };
}

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same build run under any sub-path.
  base: "./",
  plugins: [precompress()],
  // For `npm run dev`, which runs the real server beside this one.
  server: {
    port: 3000,
    strictPort: true,
    proxy: { "^/api/(?!.*\\.ts)": { target: "http://127.0.0.1:3001", ws: true } },
  },
  build: {
    outDir: "../../dist/public",
    emptyOutDir: true,
    // The content security policy allows no font from a data address.
    assetsInlineLimit: 0,
    // The 3D library is one large chunk, loaded only when a cube is shown.
    chunkSizeWarningLimit: 800,
    // Compressing takes most of the build's time, which is as it should be.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
