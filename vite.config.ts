import { defineConfig, type Plugin } from "vite";

/** The page may load its own files and nothing else. A worker made from a Blob inherits this. */
const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
  ],
};

export default defineConfig({
  root: "web",
  base: "./",
  cacheDir: "../build/vite",
  plugins: [contentSecurityPolicy],
  // From file://, only a classic worker starts in both Chromium and Firefox.
  worker: { format: "iife" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
  },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
