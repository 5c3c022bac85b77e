/** The module that Emscripten writes. `native.ts` describes what it holds. */
export default function createModule(hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}): Promise<object>;
