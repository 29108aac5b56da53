/** The title screen: the set's title, its picture or the wheel, and the QR code for phones. */

import "./show-drawing.js";
import "./show-picture.js";
import { h, Part } from "../common/dom.js";
import { part } from "./part.js";
import { qrCode } from "./pieces.js";

/** @import { BoardView, ScreenView } from "./protocol.js" */

/** @extends {Part<BoardView | ScreenView>} */
class ShowTitle extends Part {
  /** @param {BoardView | ScreenView} stage */
  describe({ appearance: { title, credit }, scene, picture, wheel, invitation }) {
    const note = scene.kind === "title" && scene.note;
    return [
      h(
        "div.centre",
        {},
        picture
          ? part("show-picture", picture)
          : part("show-drawing", wheel.svg, { class: "idle-wheel" }),
        invitation && qrCode(invitation),
      ),
      h("h1.plate", { dir: "auto", "--length": title.length }, h("span.lamps"), title),
      credit && h("p.credit", { dir: "auto" }, credit),
      note && h("p.best.plate", {}, note),
    ];
  }
}

customElements.define("show-title", ShowTitle);
