import { timer } from "d3";
import { type Inputs, useEffect, useMemo, useState } from "preact/hooks";

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Runs from 0 to 1 whenever `inputs` change. With reduced motion it is 1 at once. */
export function useProgress(milliseconds: number, inputs: Inputs): number {
  const run = useMemo(() => ({ t: prefersStillness() || milliseconds === 0 ? 1 : 0 }), inputs);
  const [, redraw] = useState({});
  useEffect(() => {
    if (run.t === 1) return;
    const clock = timer((elapsed) => {
      run.t = Math.min(1, elapsed / milliseconds);
      if (run.t === 1) clock.stop();
      redraw({});
    });
    return () => clock.stop();
  }, [run]);
  return run.t;
}
