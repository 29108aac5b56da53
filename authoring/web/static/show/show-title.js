/** The title screen: the set's name, with its picture or the wheel, and the code for phones. */

import { urlOf } from "../common/files.js";
import "./show-drawing.js";
import { h, Part } from "./dom.js";
import { code } from "./pieces.js";

/** @extends {Part<import("./types.js").View>} */
class ShowTitle extends Part {
  /** @type {Uint8Array | null} */
  #picture = null;
  #url = "";

  /** @param {import("./types.js").View} view */
  describe({ look, picture, wheel, invitation }) {
    if (picture !== this.#picture) {
      URL.revokeObjectURL(this.#url);
      this.#picture = picture;
      this.#url = picture ? urlOf(picture, "image/jpeg") : "";
    }
    return [
      h(
        "div.centre",
        {},
        this.#url
          ? h("img.picture", { src: this.#url, alt: "" })
          : h("show-drawing.idle-wheel", { shows: wheel.svg }),
        invitation && code(invitation),
      ),
      h("h1.plate", { "--length": look.title.length }, h("span.lamps"), look.title),
    ];
  }
}

customElements.define("show-title", ShowTitle);
