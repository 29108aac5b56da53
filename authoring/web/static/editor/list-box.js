/** The ways to hand the editor a list: typing, pasting, choosing a file or dropping one. */

import { h } from "../common/dom.js";
import { bytesOf } from "../common/files.js";
import { act } from "./commands.js";
import { button, fileButton } from "./controls.js";
import { link } from "./link.js";
import { recallTexts, remember } from "./storage.js";
import { t } from "./words.js";

let listText = recallTexts("sessionStorage", "list").text ?? "";

/**
 * Sends a file that is dropped anywhere on an element to be read as a list.
 * @param {HTMLElement} element
 * @param {boolean} adds Whether it is for the open set.
 */
export function takeDrops(element, adds) {
  element.addEventListener("dragover", (event) => {
    element.classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (file) readFile(file, adds);
  });
}

/**
 * @param {File} file
 * @param {boolean} adds
 */
async function readFile(file, adds) {
  const content = await bytesOf(file, link.limits.file_bytes);
  act({ do: "read_list", name: file.name, content, adds });
}

/**
 * Keeps a typed list for someone who reloads the page, or comes back from seeing how it was read.
 * @param {string} text
 */
export function keepListText(text) {
  listText = text;
  remember("sessionStorage", "list", { text });
}

/** Where a list is typed, pasted or picked. */
export class ListBox extends HTMLElement {
  /** @param {boolean} adds */
  constructor(adds) {
    super();
    const area = h("textarea", {
      "aria-label": t("your_list"),
      placeholder: t("list_example"),
      spellcheck: "false",
      oninput: () => keepListText(area.value),
    });
    area.value = listText;
    const read = () =>
      area.value.trim() ? act({ do: "read_list", content: area.value, adds }) : area.focus();
    this.append(
      area,
      h(
        "div",
        { class: "buttons" },
        button(t("read_list"), read, { class: "main" }),
        fileButton(t("choose_file"), null, (file) => readFile(file, adds)),
      ),
      h("small", {}, t("drop_help")),
    );
  }
}

customElements.define("list-box", ListBox);
