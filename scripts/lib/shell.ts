import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program from the repository's root and tells whether it succeeded. */
export function succeeds(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs a program from the repository's root, and ends this one if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!succeeds(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
