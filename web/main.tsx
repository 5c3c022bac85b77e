import "./styles/index.css";
import { render } from "preact";
import { startSpare } from "./engine/connection.ts";
import { openFirstExample } from "./samples/first-example.ts";
import { openSharedOnStart } from "./share/open.ts";
import { App } from "./shell/app.tsx";

// The engine needs a turn of this thread to start loading, and goes on while the example is made.
startSpare();
if (!openSharedOnStart()) setTimeout(openFirstExample);

const root = document.getElementById("app");
if (root) render(<App />, root);
