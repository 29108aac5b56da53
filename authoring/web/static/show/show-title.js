/** The title screen: the set's title, its picture or the wheel, and the QR code for phones. */

import "./show-drawing.js";
import { h, Part } from "../common/dom.js";
import { urlOf } from "../common/files.js";
import { part } from "./part.js";
import { qrCode } from "./pieces.js";

/** @import { BoardView, ScreenView } from "./protocol.js" */

/** @extends {Part<BoardView | ScreenView>} */
class ShowTitle extends Part {
  /** @type {Uint8Array | null} */
  #picture = null;
  #pictureUrl = "";

  /** @param {BoardView | ScreenView} stage */
  describe({ appearance: { title }, picture, wheel, invitation }) {
    if (picture !== this.#picture) {
      URL.revokeObjectURL(this.#pictureUrl);
      this.#picture = picture;
      this.#pictureUrl = picture ? urlOf(picture, "image/jpeg") : "";
    }
    return [
      h(
        "div.centre",
        {},
        this.#pictureUrl
          ? h("img.picture", { src: this.#pictureUrl, alt: "" })
          : part("show-drawing", wheel.svg, { class: "idle-wheel" }),
        invitation && qrCode(invitation),
      ),
      h("h1.plate", { "--length": title.length }, h("span.lamps"), title),
    ];
  }
}

customElements.define("show-title", ShowTitle);
