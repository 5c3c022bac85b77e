import "./styles/index.css";
import { render } from "preact";
import { warmUp } from "./engine/connection.ts";
import { openFirstExample } from "./samples/first-example.ts";
import { openSharedOnStart } from "./share/open.ts";
import { App } from "./shell/app.tsx";

// The worker needs a turn of this thread to start. It then compiles while the example is generated.
warmUp();
if (!openSharedOnStart()) setTimeout(openFirstExample);

const root = document.getElementById("app");
if (root) render(<App />, root);
