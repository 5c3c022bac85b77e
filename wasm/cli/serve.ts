import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { print } from "./terminal.ts";

const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** The whole page as one file. */
export function readTool(): Promise<string> {
  return readFile(createRequire(import.meta.url).resolve("eaglemine/eaglemine.html"), "utf8");
}

/** Serves one page on a free loopback port until the user stops it. */
export async function serve(html: string, path = "/"): Promise<void> {
  const server = createServer((request, response) => {
    const found = request.url?.split("?")[0] === path;
    response.writeHead(found ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
    response.end(found ? html : "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  print([`EagleMine is at ${address}`, "Press Ctrl+C to stop."]);
  if (!process.stdout.isTTY) return;
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => print(["Open that address in your browser."]))
    .unref();
}
