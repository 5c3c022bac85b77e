import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

let lastTurn: Promise<unknown> = Promise.resolve();

const nextFrame = (): Promise<unknown> =>
  new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

/** Its children first appear in a frame of their own, so that many do not make one long task. */
export function InTurn({ children }: { children: ComponentChildren }): JSX.Element {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    let isMounted = true;
    lastTurn = lastTurn.then(() => {
      if (!isMounted) return;
      setDue(true);
      return nextFrame();
    });
    return () => {
      isMounted = false;
    };
  }, []);
  return <>{isDue && children}</>;
}
