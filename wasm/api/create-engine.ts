import base64 from "#wasm-base64";
import { startEngine } from "./engine.ts";
import type { Engine } from "./types/engine.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compileWasm(): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(bytes);
}

/** Starts the WebAssembly core. It runs on the calling thread, so a page does this in a worker. */
export async function createEngine(): Promise<Engine> {
  compiled ??= compileWasm();
  return startEngine(await compiled);
}
