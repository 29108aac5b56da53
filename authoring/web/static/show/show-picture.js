/** A JPEG picture, as large as its box allows. */

import { h, Part } from "../common/dom.js";
import { urlOf } from "../common/files.js";

/** @extends {Part<Uint8Array>} */
class ShowPicture extends Part {
  /** @type {Uint8Array | undefined} */
  #jpeg;
  #url = "";

  disconnectedCallback() {
    URL.revokeObjectURL(this.#url);
    this.#jpeg = undefined;
  }

  /** @param {Uint8Array} jpeg */
  describe(jpeg) {
    if (jpeg !== this.#jpeg) {
      URL.revokeObjectURL(this.#url);
      this.#jpeg = jpeg;
      this.#url = urlOf(jpeg, "image/jpeg");
    }
    return [h("img", { src: this.#url, alt: "" })];
  }
}

customElements.define("show-picture", ShowPicture);
