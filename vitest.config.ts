import { defineConfig } from "vitest/config";

function project(name: string, testTimeout: number) {
  const include = [`tests/${name}/**/*.test.ts`];
  // Node loads the compiled module far faster than Vite can transform it.
  const server = { deps: { external: [/\/build\/(wasm|package)\/.*\.js$/] } };
  return { test: { name, include, testTimeout, hookTimeout: testTimeout, server } };
}

export default defineConfig({
  cacheDir: "build/vite",
  test: {
    projects: [
      project("api", 60_000),
      project("data", 600_000),
      project("install", 1_200_000),
      project("spark", 600_000),
    ],
  },
});
