import { serwist } from "@serwist/vite";
import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

const serviceWorker = serwist({
  swSrc: "src/offline/worker.ts",
  swDest: "sw.js",
  rollupFormat: "iife",
  globDirectory: "dist",
  // A buyer's phone has no use for the console's scripts.
  globPatterns: [
    "index.html",
    "logo.svg",
    "pictures/storefront.svg",
    "assets/*.css",
    "assets/{index,rolldown-runtime,storefront}-*.js",
  ],
});

export default defineConfig({
  plugins: [
    vue({ features: { optionsAPI: false } }),
    compression({ algorithms: ["gzip", "brotliCompress"] }),
    serviceWorker,
  ],
  resolve: { alias: { "@": `${import.meta.dirname}/src` } },
  build: {
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // On a phone a request costs as much as 30 kB, so no page needs more than a few files.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            { name: "storefront", test: /laterPages/ },
            { name: "console", minShareCount: 2 },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": process.env.DOORBUSTER_URL ?? "http://127.0.0.1:8080" } },
});
