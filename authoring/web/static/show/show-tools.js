/** The host's row of tools, some of which open a panel over the page. */

import "./show-panel.js";
import { h, Part } from "../common/dom.js";
import { button } from "./buttons.js";
import { word } from "./page.js";
import { part } from "./part.js";

/** @import { Toolbar } from "./protocol.js" */
/** @typedef {Toolbar["panels"][number]} Panel */

/** @type {Panel["kind"][]} The others close as soon as a button in them is pressed. */
const PANELS_THAT_STAY_OPEN = ["corrections", "phones"];

/** @extends {Part<Toolbar>} */
class ShowTools extends Part {
  /** @type {Panel["kind"] | undefined} The panel that was opened last. */
  #openKind;

  /** @param {Toolbar} toolbar */
  describe(toolbar) {
    const panel = toolbar.panels.find(({ kind }) => kind === this.#openKind);
    if (!panel?.usable) this.#dialog?.close();
    return [
      this.#dialogFor(panel),
      toolbar.buttons.map(button),
      toolbar.panels.map((other) => this.#openingButton(toolbar, other)),
    ];
  }

  get #dialog() {
    return this.querySelector("dialog");
  }

  /**
   * Makes the dialog that holds the open panel.
   * @param {Panel | undefined} panel
   */
  #dialogFor(panel) {
    const close = () => this.#dialog?.close();
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const isOnBackdrop = target === this.#dialog;
      const isOnButton = target instanceof Element && target.closest("show-panel button");
      const staysOpen = panel && PANELS_THAT_STAY_OPEN.includes(panel.kind);
      if (isOnBackdrop || (isOnButton && !staysOpen)) close();
    };
    // The focus would go back to the panel's button, and Space would then open it again.
    const onclose = () => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
    const closeButton = { type: "button", title: word("close"), onclick: close };
    return h(
      "dialog",
      { "aria-label": panel?.title, onclick, onclose },
      h(
        "div",
        {},
        h("h2", {}, panel?.title),
        panel && part("show-panel", panel, { key: panel.kind }),
        h("button.remove", closeButton, h("span", {}, word("close"))),
      ),
    );
  }

  /**
   * Makes the button that opens a panel.
   * @param {Toolbar} toolbar
   * @param {Panel} panel
   */
  #openingButton(toolbar, panel) {
    const onclick = () => {
      this.#openKind = panel.kind;
      this.update(toolbar);
      this.#dialog?.showModal();
    };
    const hasWarning = panel.kind === "phones" && panel.warning;
    return h(
      "button.quiet",
      {
        type: "button",
        class: hasWarning && "alarm",
        "data-key": panel.key,
        disabled: !panel.usable,
        onclick,
      },
      h("span", {}, panel.title),
      h("kbd", { "aria-hidden": "true" }, panel.key),
    );
  }
}

customElements.define("show-tools", ShowTools);
