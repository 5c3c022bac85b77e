/** The module that Emscripten writes. `native.ts` describes what it holds. */
export default function createModule(): Promise<object>;
