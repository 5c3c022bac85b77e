import type { JSX } from "preact";
import { Icon } from "../controls/icon.tsx";
import { LiveFormula } from "./formula.tsx";
import { goTo, SANDBOX } from "./place.ts";
import { loadCase } from "./sandbox/state.ts";
import type { Scene } from "./scene.ts";

function showExample(id: string): void {
  loadCase(id);
  goTo(SANDBOX);
}

/** A scene's words and numbers. */
export function Narration({ scene }: { scene: Scene }): JSX.Element {
  const { title, text, formula, checks, verdict, hint, example } = scene;
  return (
    <>
      <h2 aria-live="polite">{title}</h2>
      {text}
      {formula && <LiveFormula {...formula} />}
      {checks && (
        <ul class="checks">
          {checks.map(({ text, passed }) => (
            <li key={text} class={passed ? "good" : "bad"}>
              <Icon name={passed ? "check" : "close"} />
              <span class="visually-hidden">{passed ? "Passed: " : "Failed: "}</span>
              {text}
            </li>
          ))}
        </ul>
      )}
      {verdict && <p class={`outcome ${verdict.tone}`}>{verdict.text}</p>}
      {example && (
        <button type="button" class="link" onClick={() => showExample(example)}>
          See it happen in the sandbox
        </button>
      )}
      {hint && <p class="help">{hint}</p>}
    </>
  );
}
