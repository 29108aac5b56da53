/** The progress of long work. */

import { draw, h } from "../common/dom.js";
import { button } from "./controls.js";
import { link } from "./link.js";
import { t } from "./words.js";

/** Shows a bar and Cancel. Its style delays it for a moment, so that quick work does not flash. */
export class JobProgress extends HTMLElement {
  /** @param {import("./editor-app.js").View} view */
  update({ job }) {
    // A bar that has once had a value cannot go back to having none, so it is replaced.
    const bar = h("progress", job?.share ? { key: "known", value: job.share } : {});
    draw(this, [
      job &&
        h(
          "div.toast",
          { key: job.id },
          h("label", {}, t("working"), bar),
          button(t("cancel"), () => link.cancel(job.id)),
        ),
    ]);
  }
}

customElements.define("job-progress", JobProgress);
