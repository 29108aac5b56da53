import { button, iconButton, select } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{kind: string, amount: string, label?: string}} Entry */

/** A game's rounds, or a wheel's wedges: each has a kind, and some kinds have an amount. */
export class EntryList extends HTMLElement {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Record<string, string>} */
  #kinds = {};

  /**
   * @param {"round" | "wedge"} noun
   * @param {(entries: Entry[], typed: boolean) => unknown} use
   */
  constructor(noun, use) {
    super();
    this.noun = noun;
    this.use = use;
    this.className = noun;
  }

  /**
   * @param {Entry[]} entries
   * @param {Record<string, string>} kinds Their names.
   */
  update(entries, kinds) {
    this.#kinds = kinds;
    if (!this.querySelector("input:focus")) this.#entries = structuredClone(entries);
    redraw(
      this,
      this.#entries.map((entry) => entry.kind),
      () => [
        h("ol", {}, ...this.#entries.map((entry, at) => this.#line(entry, at))),
        button(t(`add_${this.noun}`), () => this.#add(), { icon: "add", name: "add" }),
      ],
    );
    for (const input of this.querySelectorAll("input:not(:focus)")) {
      const field = /** @type {HTMLInputElement} */ (input);
      const [key, at] = field.name.split("-");
      field.value = this.#entries[Number(at)][/** @type {keyof Entry} */ (key)] ?? "";
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} at
   */
  #line({ kind }, at) {
    const name = t(`${this.noun}_number`, { number: at + 1 });
    const hasAmount = this.noun === "round" ? kind !== "round" : kind === "amount";
    const choose = (/** @type {string} */ kind) =>
      this.#set(at, { kind, amount: this.#entries[at].amount || "500" }, false);
    const remove = () => this.use(this.#entries.toSpliced(at, 1), false);
    const words = { maxlength: 24, placeholder: t("wedge_label") };
    return h(
      "li",
      {},
      h(
        "div",
        { role: "group", "aria-label": name },
        select(Object.entries(this.#kinds), kind, choose, {
          name: `kind-${at}`,
          "aria-label": name,
        }),
        hasAmount && this.#input("amount", at, t("amount"), { type: "number", required: true }),
        kind === "amount" && this.#input("label", at, t("wedge_label"), words),
        this.#entries.length > 1 &&
          iconButton("close", t("remove"), remove, { name: `drop-${at}` }),
      ),
    );
  }

  /**
   * @param {"amount" | "label"} key
   * @param {number} at
   * @param {string} label
   * @param {object} attributes
   */
  #input(key, at, label, attributes) {
    const input = h("input", { name: `${key}-${at}`, "aria-label": label, ...attributes });
    input.addEventListener("input", () => {
      if (input.checkValidity()) this.#set(at, { [key]: input.value }, true);
    });
    return input;
  }

  /**
   * @param {number} at
   * @param {Partial<Entry>} changes
   * @param {boolean} typed
   */
  #set(at, changes, typed) {
    this.#entries = this.#entries.with(at, { ...this.#entries[at], ...changes });
    this.use(this.#entries, typed);
  }

  #add() {
    const kind = Object.keys(this.#kinds)[0];
    this.use([...this.#entries, { kind, amount: "500", label: "" }], false);
  }
}

customElements.define("entry-list", EntryList);
