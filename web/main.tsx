import "./styles/index.css";
import { render } from "preact";
import { openFirstExample } from "./samples/first-example.ts";
import { App } from "./shell/app.tsx";

void openFirstExample();

const root = document.getElementById("app");
if (root) render(<App />, root);
