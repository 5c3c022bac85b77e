// Usage: api-job NAME FILE. Prints the milliseconds from starting an engine to the job's end.
import { openAsBlob } from "node:fs";
import { createEngine } from "../../../build/package/index.js";
import { jobs } from "./jobs.ts";

const [name, path] = process.argv.slice(2);
const job = jobs.find((job) => job.name === name);
const start = performance.now();
const engine = await createEngine();
await job.api(await engine.open(await openAsBlob(path), job.open), engine);
console.log(performance.now() - start);
