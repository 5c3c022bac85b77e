#!/usr/bin/env node
import { parseArguments } from "./arguments.ts";
import { helpText } from "./help.ts";
import { print, refusalLine } from "./terminal.ts";

async function main(): Promise<void> {
  const given = parseArguments(process.argv.slice(2));
  if (given.has("help")) return print(helpText());
  if (given.has("version")) {
    const { version } = await import("../../package.json");
    return print([version]);
  }
  if (given.has("open") && given.files.length === 0) {
    const { readTool, serve } = await import("./serve.ts");
    return serve(await readTool());
  }
  const { analyseFile } = await import("./analyse.ts");
  await analyseFile(given);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(refusalLine(error));
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

main().catch((error: unknown) => {
  console.error(refusalLine(error));
  process.exitCode = 1;
});
