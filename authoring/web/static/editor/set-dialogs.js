/** The dialogs that rename, combine, erase and share sets. */

import { h } from "../common/dom.js";
import { download } from "../common/files.js";
import { act } from "./commands.js";
import { button, callout, checkbox, labelled } from "./controls.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { OwnSetCard, PackSet } from "./protocol.js" */

const LONGEST_SUGGESTED_TITLE = 40;

/**
 * Asks for a set's new title.
 * @param {string} file
 * @param {string} title
 */
export function askToRename(file, title) {
  const field = titleField(title);
  const rename = () => act({ do: "rename_set", file, title: field.value });
  const content = [labelled(t("new_title"), field), endButtons(submitButton(t("rename")))];
  showDialog(t("rename_heading", { title }), content, rename);
  field.select();
}

/**
 * Asks which sets to combine, and suggests a title from theirs.
 * @param {OwnSetCard[]} sets
 */
export function askToCombine(sets) {
  /** @type {Set<OwnSetCard>} In the order that they were ticked. */
  const ticked = new Set();
  const [field, submit] = [titleField(""), submitButton(t("combine"))];
  let suggestion = "";
  submit.disabled = true;
  const boxes = sets.map((set) =>
    checkbox(`${set.title} (${set.size})`, false, (isTicked) => {
      if (isTicked) ticked.add(set);
      else ticked.delete(set);
      submit.disabled = ticked.size < 2;
      if (field.value !== suggestion) return;
      const titles = [...ticked].map(({ title }) => title);
      const joined = titles.join(" + ");
      suggestion = joined.length > LONGEST_SUGGESTED_TITLE ? titles[0] : joined;
      field.value = suggestion;
    }),
  );
  const combine = () =>
    act({ do: "combine_sets", files: [...ticked].map(({ name }) => name), title: field.value });
  const content = [
    h("p", {}, t("combine_help")),
    h("div.ticks", {}, boxes),
    labelled(t("new_title"), field),
    endButtons(submit),
  ];
  showDialog(t("combine_sets"), content, combine);
}

/**
 * Asks whether to remove a deleted set for good.
 * @param {number} number
 * @param {string} title
 */
export function askToErase(number, title) {
  const warning = callout("warning", t("cannot_bring_back", { title }));
  const content = [warning, endButtons(submitButton(t("delete")))];
  notices.withdrawButton();
  showDialog(t("delete_forever"), content, () => act({ do: "erase_set", number }));
}

/**
 * Offers the ways to hand a set to someone.
 * @param {string} file
 * @param {string} title
 * @param {boolean} isHidden
 */
export function askToShare(file, title, isHidden) {
  /**
   * @param {PackSet["purpose"]} purpose
   * @param {import("./icons.js").Icon} picture
   * @param {string} label
   * @param {string} help
   */
  const way = (purpose, picture, label, help) => {
    /** @param {Event} event */
    const onclick = (event) => {
      closeDialog(event);
      outbox.flush();
      notices.show(t("working"));
      act({ do: "pack_set", file, purpose });
    };
    const words = h("span", {}, h("strong", {}, label), " ", h("small", {}, help));
    return h("button.way", { type: "button", onclick }, h("span.badge", {}, icon(picture)), words);
  };
  showDialog(t("share_heading", { title }), [
    way("download", "download", t("share_zip"), t("share_zip_help")),
    !link.installed && way("game", "play", t("share_game"), t("share_game_help")),
    !link.installed && way("game_for_one", "play", t("share_solo"), t("share_solo_help")),
    callout("info", t(isHidden ? "shared_hidden" : "shared_visible")),
    endButtons(),
  ]);
}

/**
 * Shows a form in a dialog, which closes when it is submitted.
 * @param {string} heading
 * @param {Child[]} content
 * @param {() => unknown} [onsubmit]
 */
function showDialog(heading, content, onsubmit) {
  const title = h("h2", { id: "set-dialog-title" }, heading);
  const form = h("form.stack", { method: "dialog", onsubmit }, title, ...content);
  const dialog = h("dialog.set-dialog", { "aria-labelledby": title.id }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Event} event From a button in the dialog. */
function closeDialog(event) {
  /** @type {Element} */ (event.currentTarget).closest("dialog")?.close();
}

/** @param {HTMLElement} [submit] */
function endButtons(submit) {
  return h("div.buttons.end", {}, button(t("cancel"), closeDialog), submit);
}

/** @param {string} label */
function submitButton(label) {
  return h("button.main", { type: "submit" }, label);
}

/** @param {string} value */
function titleField(value) {
  const notBlank = { required: true, pattern: ".*\\S.*" };
  return h("input", { value, dir: "auto", autocomplete: "off", maxlength: 200, ...notBlank });
}

link.on("message", (message) => {
  if (message.kind === "game" && link.pageWithGame) {
    download(message.name, link.pageWithGame(message.data));
  }
  if (message.kind === "game" || message.kind === "download") notices.withdraw(t("working"));
});
