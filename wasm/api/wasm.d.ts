/** The module that Emscripten writes. `native.ts` describes what it holds. */
export default function createModule(given: { wasm: WebAssembly.Module }): Promise<object>;
