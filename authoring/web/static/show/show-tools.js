/** The host's row of tools, some of which open a panel over the page. */

import "./show-panel.js";
import { h, Part } from "../common/dom.js";
import { button, editorButton } from "./buttons.js";
import { link } from "./link.js";
import { word } from "./page.js";
import { part } from "./part.js";

/** @import { Toolbar } from "./protocol.js" */
/** @typedef {Toolbar["panels"][number]} Panel */

/** @type {Panel["kind"][]} The others close as soon as a button in them is pressed. */
const PANELS_THAT_STAY_OPEN = ["corrections", "phones", "award", "results"];
const MORE_KEY = ".";

/** @extends {Part<Toolbar>} */
class ShowTools extends Part {
  /** @type {Panel["kind"] | undefined} The panel that was opened last. */
  #openKind;
  #isCorrecting = false;

  disconnectedCallback() {
    this.#reportCorrecting(false);
  }

  /** @param {Toolbar} toolbar */
  describe(toolbar) {
    const { buttons, panels, more, more_buttons, more_panels } = toolbar;
    const panel = [...panels, ...more_panels].find(({ kind }) => kind === this.#openKind);
    if (!panel?.usable) this.#dialog("panel")?.close();
    const hasMore = more_buttons.length > 0;
    const opener = (/** @type {Panel} */ other) => this.#openingButton(toolbar, other);
    const staysOpen = Boolean(panel && PANELS_THAT_STAY_OPEN.includes(panel.kind));
    const content = panel && part("show-panel", panel, { key: panel.kind });
    // These are always in the page, so that their keys work while More is closed.
    const underMore = h(
      "div.choices",
      {},
      more_buttons.map(button),
      more_panels.map(opener),
      hasMore && editorButton(),
    );
    const hasWarning = more_panels.some((other) => other.kind === "phones" && other.warning);
    return [
      this.#makeDialog("panel", panel?.title ?? "", content, staysOpen),
      this.#makeDialog("more", more, underMore, false),
      buttons.map(button),
      panels.map(opener),
      hasMore
        ? toolButton(more, MORE_KEY, () => this.#open("more"), { class: hasWarning && "alarm" })
        : editorButton(),
    ];
  }

  /**
   * Finds one of the two dialogs.
   * @param {"panel" | "more"} name
   * @returns {HTMLDialogElement | null}
   */
  #dialog(name) {
    return this.querySelector(`dialog.${name}`);
  }

  /**
   * Opens one of the two dialogs, in place of the other.
   * @param {"panel" | "more"} name
   */
  #open(name) {
    this.#dialog("more")?.close();
    this.#dialog(name)?.showModal();
    this.#reportCorrecting(name === "panel" && this.#openKind === "corrections");
  }

  /**
   * Tells Python whether Score and turn is open, since the game waits for as long as it is.
   * @param {boolean} on
   */
  #reportCorrecting(on) {
    if (on !== this.#isCorrecting) link.send({ do: "correcting", on });
    this.#isCorrecting = on;
  }

  /**
   * Makes a dialog.
   * @param {"panel" | "more"} name
   * @param {string} title
   * @param {Node | undefined} content
   * @param {boolean} staysOpen
   */
  #makeDialog(name, title, content, staysOpen) {
    const close = () => this.#dialog(name)?.close();
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const isOnButton = target instanceof Element && target.closest("button");
      if (target === this.#dialog(name) || (isOnButton && !staysOpen)) close();
    };
    const onclose = () => {
      if (name === "panel") this.#reportCorrecting(false);
      // The focus would go back to the panel's button, and Space would then open it again.
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && !focused.closest("dialog[open]")) focused.blur();
    };
    // The heading takes the focus, so that no phone opens its keyboard and Space presses nothing.
    const closeButton = { type: "button", title: word("close"), onclick: close };
    return h(
      "dialog",
      {
        class: name,
        "data-kind": name === "panel" && this.#openKind,
        "aria-label": title,
        onclick,
        onclose,
      },
      h(
        "div",
        {},
        h("h2", { tabindex: -1, autofocus: true }, title),
        content,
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
      this.#open("panel");
    };
    const hasWarning = panel.kind === "phones" && panel.warning;
    const props = {
      class: hasWarning && "alarm",
      "data-opens": panel.kind,
      disabled: !panel.usable,
    };
    return toolButton(panel.title, panel.key, onclick, props);
  }
}

/**
 * Makes a button that opens a dialog.
 * @param {string} label
 * @param {string} key
 * @param {() => void} onclick
 * @param {import("../common/dom.js").Props} props
 */
function toolButton(label, key, onclick, props) {
  return h(
    "button.quiet",
    { type: "button", "data-keys": key, onclick, ...props },
    h("span", {}, label),
    h("kbd", { "aria-hidden": "true" }, key),
  );
}

customElements.define("show-tools", ShowTools);
