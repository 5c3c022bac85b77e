import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { accountsCsv } from "../support/accounts.ts";

const command = resolve("build/package/cli.js");
const cwd = mkdtempSync(join(tmpdir(), "eaglemine-share-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (line) => spawnSync("node", [command, ...line.split(" ")], { cwd, encoding: "utf8" });
const json = (line) => JSON.parse(run(`${line} --json`).stdout);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const write = (name, text) => writeFileSync(join(cwd, name), text);

write("week1.csv", accountsCsv({ ringPrefix: "=ring " }));
write("week2.csv", accountsCsv({ seed: 0.7 }));
const first = json("week1.csv --features 3,2 --bins 50 --save bare.json --report report.html");
run("week1.csv --save full.json --with-rows --rows rows.csv");

test.each(["bare.json", "report.html"])("%s holds no rows, and replays", (name) => {
  expect(read(name).includes("account-1999")).toBe(false);
  const { status, stdout } = run(name);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Reproduced")]);
  expect(json(name)).toMatchObject({ reproduced: true, digest: first.digest, rows: first.rows });
});

test("saved rows come back as they were exported", () => {
  expect(run("full.json --rows again.csv").status).toBe(0);
  expect(read("again.csv") === read("rows.csv")).toBe(true);
});

test("--settings-from treats new data alike, and options overrule it", () => {
  const next = json("week2.csv --settings-from bare.json --min-evidence 20");
  expect(next.features).toEqual(["hubness", "degree"]);
  expect(next.settings).toEqual({ ...first.settings, minEvidence: 20 });
});

write("other.json", read("bare.json").replace(/"minIslandRows":\d+/, '"minIslandRows":5000'));
write("forged.json", read("full.json").replace(/(account-5\\",)\d+/, "$1999"));
write("cut.json", read("bare.json").slice(0, 4000));

test.each([
  ["other.json", /Not reproduced.*Rows with another label/],
  ["forged.json", /Not reproduced.*rows do not add up/],
  ["cut.json", /cut off/],
  ["bare.json --rows x.csv", /saved without its rows/],
  ["bare.json --bins 20", /--bins does not apply/],
  ["week1.csv --save week1.csv", /is the input file/],
  ["week1.csv --save a --report a", /both name a/],
  ["week1.csv --with-rows", /needs --save or --report/],
  ["week1.csv --settings-from week2.csv", /not an EagleMine analysis/],
])("eaglemine %s fails, and says why", (line, message) => {
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("--open serves a file's rows under a secret path alone", async () => {
  const server = spawn("node", [command, "week1.csv", "--open"], { cwd });
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(await once(server.stdout, "data")));
    expect((await (await fetch(address)).text()).includes("account-1999")).toBe(true);
    expect((await fetch(new URL("/", address))).status).toBe(404);
  } finally {
    server.kill();
  }
});
