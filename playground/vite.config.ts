import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const built = (name: string): string =>
  fileURLToPath(new URL(`../build/playground/${name}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: {
    alias: { "skua-engine": built("engine.js"), "skua-api": built("api.json") },
  },
  build: {
    outDir: "../build/playground/site",
    emptyOutDir: true,
    target: "es2022",
    chunkSizeWarningLimit: 5000,
  },
  preview: { host: "localhost" },
});
