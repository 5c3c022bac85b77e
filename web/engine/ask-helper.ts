import type { CountedPair, Engine, ScanOptions } from "../../wasm/api/index.ts";

/** `askHelper` of helpers.ts, as a worker is given it. */
export type AskHelper = (pair: CountedPair, answer: MessagePort) => void;

/** Shares a scan with the page's helpers, and does the work itself where one of them fails. */
export const withHelpers =
  (engine: Engine, ask: AskHelper): ScanOptions["scorePair"] =>
  async (pair) => {
    const { port1, port2 } = new MessageChannel();
    const { data } = await new Promise<MessageEvent<number | undefined>>((resolve) => {
      port1.onmessage = resolve;
      ask(pair, port2);
    });
    port1.close();
    return data ?? engine.scorePair(pair);
  };
