/** One screen for everyone: the board, with a slim bar of controls and never the answer. */

import "./show-controls.js";
import "./show-stage.js";
import "./show-tools.js";
import { h } from "../common/dom.js";
import { start } from "./page.js";
import { part } from "./part.js";
import { projectorButtons } from "./projector.js";

start((view) => {
  if (view.kind !== "screen") return [];
  return [
    part("show-stage", view),
    h("div.bar", {}, part("show-controls", view.controls), part("show-tools", view.toolbar)),
    projectorButtons(view.muted),
  ];
});
