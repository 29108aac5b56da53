import { link } from "../common/link.js";
import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./words.js";

/** Long work. Its style holds it back for a moment, so that quick work does not flash. */
export class JobProgress extends HTMLElement {
  #bar = h("progress");

  /** @param {import("./types.js").View} view */
  update({ job }) {
    redraw(this, job?.id, () => [
      job &&
        h(
          "div",
          { class: "toast" },
          h("label", {}, t("working"), this.#bar),
          button(t("cancel"), () => link.cancel(job.id)),
        ),
    ]);
    if (job?.share) this.#bar.value = job.share;
    else this.#bar.removeAttribute("value");
  }
}

customElements.define("job-progress", JobProgress);
