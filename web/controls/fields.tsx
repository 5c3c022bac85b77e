import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> {
  /** Read aloud. To show it too, wrap the control in a `Field`. */
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange(value: Value): void;
  disabled?: boolean;
}

/** A control with its label beside it, and a line of help below. */
export const Field = (props: { label: string; help?: string; children: ComponentChildren }) => (
  <div class="field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: the children are the control. */}
    <label>
      <span>{props.label}</span>
      {props.children}
    </label>
    {props.help && <p class="help">{props.help}</p>}
  </div>
);

export function Select<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <select
      aria-label={props.label}
      disabled={props.disabled}
      value={props.options.findIndex(({ value }) => value === props.value)}
      onChange={({ currentTarget }) => {
        const option = props.options[currentTarget.selectedIndex];
        if (option) props.onChange(option.value);
      }}
    >
      {props.options.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A few choices side by side. */
export function Segmented<Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <label key={label}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={props.disabled}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export const Check = (props: { label: string; checked: boolean; onChange(on: boolean): void }) => (
  <label class="check">
    <input
      type="checkbox"
      checked={props.checked}
      onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
    />
    {props.label}
  </label>
);
