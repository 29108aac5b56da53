/** The board alone, for a projector. */

import "./show-stage.js";
import { start } from "./page.js";
import { part } from "./part.js";
import { projectorButtons } from "./projector.js";

start((view) => {
  if (view.kind !== "board") return [];
  return [part("show-stage", view), projectorButtons(view.muted)];
});
