import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { leanDeckWorker } from "./build/lean-worker.ts";
import { manual } from "./build/manual.ts";
import { offline } from "./build/offline.ts";
import { shippedCarts } from "./build/shipped-carts.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  base: "./",
  plugins: [
    react(),
    shippedCarts(here("../../public/carts")),
    manual(here("../..")),
    offline(here("../../dist/player.html")),
  ],
  worker: { format: "es", plugins: () => [leanDeckWorker()] },
  build: {
    outDir: here("../../dist/ide"),
    emptyOutDir: true,
    target: "es2023",
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    reportCompressedSize: false,
    // Monaco is one large chunk, and is loaded after the first frame.
    chunkSizeWarningLimit: 5000,
  },
});
