import { easeCubicOut, max, sum } from "d3";
import type { ComponentChildren, JSX } from "preact";

export interface Bar {
  label: ComponentChildren;
  value: string;
  parts: { size: number; colour: string }[];
  isLit?: boolean;
  onPick?: () => void;
}

/** Labelled bars on one scale, which grow with `t`. */
export function Bars({ bars, t }: { bars: Bar[]; t: number }): JSX.Element {
  const longest = max(bars, ({ parts }) => sum(parts, ({ size }) => size)) || 1;
  return (
    <ul class="bars">
      {bars.map(({ label, value, parts, isLit, onPick }, index) => {
        const content = (
          <>
            <span class="row grow">{label}</span>
            <span class="number">{value}</span>
            <span class="track">
              {parts.map(({ size, colour }, part) => (
                <span
                  key={part}
                  style={{
                    width: `${(100 * easeCubicOut(t) * size) / longest}%`,
                    background: colour,
                  }}
                />
              ))}
            </span>
          </>
        );
        return (
          <li key={index}>
            {onPick ? (
              <button type="button" class="quiet" aria-pressed={isLit} onClick={onPick}>
                {content}
              </button>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
