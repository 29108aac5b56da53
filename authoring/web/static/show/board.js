/** The board alone, for a projector. */

import "./show-stage.js";
import { h } from "./dom.js";
import { start } from "./page.js";
import { projectorButtons } from "./projector.js";

start((view) => [h("show-stage", { shows: view }), projectorButtons(view)]);
