import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Every WebAssembly binary starts with these bytes, here in base64. */
const inlinedBinary = /AGFzbQEA[A-Za-z0-9+/=]+/;
const factoryExport = /export default (\w+);?\s*$/;

const loader = (factory: string, packed: string): string => `
export default async function () {
  const text = atob("${packed}");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const body = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(body, { headers }));
  return ${factory}({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports), module),
  });
}`;

/**
 * Compresses the engine's WebAssembly before it is written as base64. A host's gzip does badly on
 * base64 of raw code, so this takes over a quarter off its download, and more off the single file.
 */
export const packWasm = (): Plugin => ({
  name: "pack-wasm",
  transform(code, id) {
    if (!id.endsWith("/wasm/eaglemine.js")) return;
    const [binary] = inlinedBinary.exec(code) ?? [];
    const [, factory] = factoryExport.exec(code) ?? [];
    if (!binary || !factory) return this.error("Emscripten's module has an unexpected form.");
    const packed = gzipSync(Buffer.from(binary, "base64"), { level: 9 }).toString("base64");
    return code.replace(binary, "").replace(factoryExport, loader(factory, packed));
  },
});
