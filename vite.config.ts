import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same build run under any sub-path.
  base: "./",
  build: { outDir: "../../dist/public", emptyOutDir: true },
});
