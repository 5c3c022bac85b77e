// Usage: test-core [--sanitize] [AREA…] [--gtest_OPTION…], where an area is a folder of tests/core.
import { join } from "node:path";
import { compile } from "./lib/cmake.ts";
import { run } from "./lib/shell.ts";
import { toolchain } from "./lib/toolchain.ts";

const args = process.argv.slice(2);
const flavour = args.includes("--sanitize") ? "sanitize" : "native";
const programs = args.filter((arg) => !arg.startsWith("-")).map((area) => `${area}_test`);
const gtestOptions = ["--gtest_brief=1", ...args.filter((arg) => arg.startsWith("--gtest"))];
const { env } = toolchain();

if (programs.length > 0) {
  const folder = compile(flavour, programs);
  for (const program of programs) run(join(folder, program), gtestOptions, { env });
} else {
  const folder = compile(flavour, ["tests"]);
  const options = ["--parallel", "--output-on-failure", "--no-tests=error"];
  run("ctest", ["--test-dir", folder, ...options], { env });
}
