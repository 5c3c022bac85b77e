import type { JSX } from "preact";

const paths = {
  close: "M4 4l8 8m0-8-8 8",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  left: "M10 4 6 8l4 4",
  right: "m6 4 4 4-4 4",
  up: "m4 10 4-4 4 4",
  down: "m4 6 4 4 4-4",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3.5v9m5-9v9",
  download: "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  swap: "M5 13V3M2.5 5.5 5 3l2.5 2.5M11 3v10m-2.5-2.5L11 13l2.5-2.5",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  reset: "M3 3v3.5h3.5M3.3 6.5A5 5 0 1 1 3.5 10",
  theme: "M13.5 9.5A5.7 5.7 0 0 1 6.5 2.5a5.7 5.7 0 1 0 7 7z",
  check: "m3.5 8.5 3 3 6-7",
  lock: "M3.5 7h9v6.5h-9zm2 0V5a2.5 2.5 0 0 1 5 0v2",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
}

export const IconButton = ({ icon, label, ...rest }: IconButtonProps): JSX.Element => (
  <button type="button" class="quiet square" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
