import { batch, signal } from "@preact/signals";
import { type Case, cases } from "./cases.ts";
import { type Blob, COLUMNS, LINES, scatter, type World } from "./world.ts";

export const GROUP_NAMES = "ABCD";
const STROKE = { rows: 10, spread: 0.7 };

export const chosenCase = signal<Case>(cases[0]);
export const world = signal<World>({ groups: cases[0].groups, paint: new Map() });
/** The group that the sliders change. */
export const chosenGroup = signal(0);

export function loadCase(id: string): void {
  batch(() => {
    chosenCase.value = cases.find((own) => own.id === id) ?? cases[0];
    world.value = { groups: chosenCase.value.groups, paint: new Map() };
    chosenGroup.value = 0;
  });
}

const within = (value: number, size: number): number => Math.min(size - 0.5, Math.max(0.5, value));

export function changeGroup(changes: Partial<Blob>): void {
  const { groups, paint } = world.value;
  const old = groups[chosenGroup.value];
  if (!old) return;
  const { x, y, ...rest } = { ...old, ...changes };
  const group = { ...rest, x: within(x, COLUMNS), y: within(y, LINES) };
  world.value = { groups: groups.with(chosenGroup.value, group), paint };
}

export function addGroup(): void {
  const { groups, paint } = world.value;
  const group = { x: 8 + 12 * groups.length, y: 42, rows: 200, spread: 1.2 };
  batch(() => {
    world.value = { groups: [...groups, group], paint };
    chosenGroup.value = groups.length;
  });
}

let strokes = 0;

export function spray(x: number, y: number): void {
  const { groups, paint } = world.value;
  world.value = { groups, paint: scatter({ x, y, ...STROKE }, ++strokes, paint) };
}
