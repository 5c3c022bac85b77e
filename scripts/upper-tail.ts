// Writes core/model/upper_tail_table.hpp again.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./lib/cmake.ts";
import { root, run } from "./lib/shell.ts";
import { toolchain } from "./lib/toolchain.ts";

const header = join(root, "core/model/upper_tail_table.hpp");
const generator = join(compile("native", ["upper_tail_table"]), "upper_tail_table");
writeFileSync(header, execFileSync(generator));
run("clang-format", ["-i", header], { env: toolchain().env });
