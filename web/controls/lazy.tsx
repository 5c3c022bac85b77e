import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { showProblem } from "../state/tasks.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  let isAsked = false;
  return (props) => {
    if (!isAsked)
      load().then(
        (component) => {
          loaded.value = component;
        },
        (error: unknown) => showProblem("Could not load this part of the page. Reload it", error),
      );
    isAsked = true;
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
