import type { ReadQuestion } from "../../wasm/api/index.ts";

export interface CallMessage {
  id: number;
  name: string;
  args: unknown[];
  /** The positions in `args` that stand for functions on the page. */
  callbacks: number[];
}

/** An error, with the fields that cloning would drop. */
export interface Failure {
  name: string;
  message: string;
  question?: ReadQuestion | undefined;
}

export type ReplyMessage =
  | { id: number; kind: "value"; value: unknown }
  | { id: number; kind: "failure"; failure: Failure }
  | { id: number; kind: "callback"; position: number; args: unknown[] };

export function asFailure(error: unknown): Failure {
  if (!(error instanceof Error)) return { name: "Error", message: String(error) };
  const { name, message, question } = error as Error & Failure;
  return { name, message, question };
}
