/** One screen for all: the board, with a slim bar of controls and never the answer. */

import "./show-controls.js";
import "./show-stage.js";
import "./show-tools.js";
import { h } from "./dom.js";
import { start } from "./page.js";
import { projectorButtons } from "./projector.js";

start((view) => [
  h("show-stage", { shows: view }),
  h(
    "div.bar",
    {},
    h("show-controls", { shows: view.controls }),
    h("show-tools", { shows: { tools: view.tools, panels: view.panels } }),
  ),
  projectorButtons(view),
]);
