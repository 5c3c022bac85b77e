import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { fail, findProgram, root, run } from "./shell.ts";

/** The environment's include/ also holds host headers, which must not reach the wasm build. */
const headerLibraries = [
  "ankerl",
  "boost",
  "eigen3/Eigen",
  "eigen3/unsupported",
  "fast_float",
  "fmt",
  "magic_enum",
  "xsimd",
];

const specification = join(root, "environment.yml");
const cache =
  process.env.EAGLEMINE_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "eaglemine");

export interface Toolchain {
  prefix: string;
  headers: string;
  /** The variables under which its programs run. */
  env: NodeJS.ProcessEnv;
}

function conda(args: string[]): void {
  const installer =
    findProgram(["micromamba", "mamba", "conda"]) ??
    process.env.MAMBA_EXE ??
    process.env.CONDA_EXE ??
    fail(
      "Building EagleMine needs micromamba, mamba or conda, to install its C++ toolchain.\n" +
        "Get micromamba with `brew install micromamba`, or see\n" +
        "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  run(installer, [...args, "--quiet", "--yes"]);
}

/** A folder of the cache, filled by `install` unless that was already done for this `recipe`. */
function cached(name: string, recipe: string, install: (prefix: string) => void): string {
  const version = createHash("sha256").update(recipe).digest("hex").slice(0, 10);
  const prefix = join(cache, `${name}-${version}`);
  const stamp = join(prefix, "installed");
  if (!existsSync(stamp)) {
    console.error(`Installing the ${name} environment into ${prefix}. This happens once.`);
    rmSync(prefix, { recursive: true, force: true });
    install(prefix);
    writeFileSync(stamp, "");
  }
  return prefix;
}

/** The prefix of an environment that only some benchmark or check needs, made on first use. */
export function optionalEnvironment(name: string, packages: string[]): string {
  return cached(name, packages.join(" "), (prefix) =>
    conda(["create", "--prefix", prefix, "--override-channels", "-c", "conda-forge", ...packages]),
  );
}

function installToolchain(prefix: string): void {
  conda(["env", "create", "--prefix", prefix, "--file", specification]);
  mkdirSync(join(prefix, "headers"));
  for (const library of headerLibraries) {
    symlinkSync(join(prefix, "include", library), join(prefix, "headers", basename(library)));
  }
}

/** The toolchain of environment.yml, installed on first use and shared by all checkouts. */
export function toolchain(): Toolchain {
  const prefix = cached("toolchain", readFileSync(specification, "utf8"), installToolchain);
  return {
    prefix,
    headers: join(prefix, "headers"),
    env: {
      ...process.env,
      PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
      CCACHE_DIR: join(cache, "ccache"),
      CCACHE_BASEDIR: root,
      CCACHE_NOHASHDIR: "1",
      EM_COMPILER_WRAPPER: join(prefix, "bin", "ccache"),
      // The binaryen that comes with this Emscripten is too old for it, and fails at -O2 and above.
      EM_BINARYEN_ROOT: dirname(createRequire(import.meta.url).resolve("binaryen")),
    },
  };
}
