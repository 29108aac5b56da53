/** The host's row of tools, some of which open a panel over the page. */

import "./show-panel.js";
import { button } from "./buttons.js";
import { h, Part } from "./dom.js";
import { redraw, word } from "./page.js";

/** @import { Button, Panel } from "./types.js" */
/** @typedef {{tools: Button[], panels: Record<string, Panel>}} Tools */

/** @extends {Part<Tools>} */
class ShowTools extends Part {
  /** The panel that is open. */
  #name = "";

  /** @param {Tools} part */
  describe({ tools, panels }) {
    const panel = panels[this.#name];
    if (!panel?.usable) this.#dialog?.close();
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const pressed = target instanceof Element && target.closest("show-panel button");
      if (target === this.#dialog || (pressed && !panel.stays)) this.#dialog?.close();
    };
    const onclose = () => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
    const close = { type: "button", title: word("close"), onclick: () => this.#dialog?.close() };
    return [
      h(
        "dialog",
        { "aria-label": panel?.title, onclick, onclose },
        h(
          "div",
          {},
          h("h2", {}, panel?.title),
          panel && h("show-panel", { key: this.#name, shows: panel }),
          h("button.remove", close, h("span", {}, word("close"))),
        ),
      ),
      tools.map((each) => button(each)),
      Object.entries(panels).map(([name, each]) => this.#opener(name, each)),
    ];
  }

  get #dialog() {
    return this.querySelector("dialog");
  }

  /**
   * @param {string} name
   * @param {Panel} panel
   */
  #opener(name, { title, key, usable, warning }) {
    const onclick = () => {
      this.#name = name;
      redraw();
      this.#dialog?.showModal();
    };
    return h(
      "button.quiet",
      { type: "button", class: warning && "alarm", "data-key": key, disabled: !usable, onclick },
      h("span", {}, title),
      h("kbd", { "aria-hidden": "true" }, key),
    );
  }
}

customElements.define("show-tools", ShowTools);
