/** The user's own sets on the first screen, and all that can be done with them there. */

import { h } from "../common/dom.js";
import { bytesOf } from "../common/files.js";
import { act } from "./commands.js";
import { button, collapsible, fileButton } from "./controls.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { askToCombine, askToErase, askToRename, askToShare } from "./set-dialogs.js";
import { t } from "./words.js";

/** @import { DeletedSetCard, HomeView, OwnSetCard } from "./protocol.js" */

/**
 * Lists the sets, with the newest first, and under them the deleted ones.
 * @param {HomeView} view
 * @param {() => void} goToMaking
 */
export function mySets({ my_sets: sets, deleted_sets: deleted }, goToMaking) {
  const combine = sets.length > 1 && button(t("combine_sets"), () => askToCombine(sets));
  const add = button(t("new_set"), goToMaking, { class: "main", icon: "add" });
  const buttons = h("div.buttons", {}, add, combine, openFileButton());
  return h(
    "section.sets",
    {},
    h("div.heading", {}, h("h2", {}, t("my_sets")), buttons),
    h("ul.shelf", {}, sets.map(ownSet)),
    deleted.length > 0 &&
      collapsible(t("deleted_sets"), h("ul.deleted", {}, deleted.map(deletedSet))),
  );
}

/** Makes the button that adds a set from its own file or from its ZIP. */
export function openFileButton() {
  return fileButton(t("open_file"), ".zip,.yaml,.yml", async (file) => {
    act({ do: "upload_set", name: file.name, data: await bytesOf(file, link.limits.file_bytes) });
  });
}

/** @param {OwnSetCard} set */
function ownSet(set) {
  const { name: file, title, size, changed, is_hidden, copy } = set;
  const open = h(
    "button.item",
    { type: "button", onclick: () => act({ do: "open_file", file }) },
    h("strong", { dir: "auto" }, title),
    " ",
    h("small", {}, size, changed && ` · ${whenChanged(changed)}`),
    " ",
    h(
      "small.marks",
      {},
      h("span", {}, file),
      is_hidden && h("span.tag", {}, t("answers_are_hidden")),
      copy && !copy.is_up_to_date && h("span.tag.no-copy", {}, t("no_copy")),
    ),
  );
  const plain = { class: "plain small" };
  const actions = h(
    "div.actions",
    { role: "group", "aria-label": title },
    button(t("share"), () => askToShare(file, title, is_hidden), plain),
    button(t("rename"), () => askToRename(file, title), plain),
    button(t("copy"), () => act({ do: "copy_set", file }), plain),
    button(t("delete"), () => act({ do: "delete_set", file }), plain),
  );
  // With a key, the keyboard's focus does not pass from a deleted set to the next one's Delete.
  return h("li", { key: file }, open, actions);
}

/** @param {DeletedSetCard} set */
function deletedSet({ title, size, number }) {
  const id = `deleted-${number}`;
  const props = { class: "small", "aria-describedby": id };
  return h(
    "li",
    { key: number },
    h("span", {}, h("strong", { id, dir: "auto" }, title), " ", h("small", {}, size)),
    h(
      "div.buttons",
      {},
      button(t("bring_back"), () => act({ do: "restore_set", number }), { icon: "undo", ...props }),
      button(t("delete_forever"), () => askToErase(number, title), { icon: "remove", ...props }),
    ),
  );
}

/**
 * Gives a date and a time in the page's language, with the year only if it is not this one.
 * @param {number} seconds
 */
function whenChanged(seconds) {
  const date = new Date(seconds * 1000);
  const language = document.documentElement.lang;
  // The browser's own variant of the language knows whether the day or the month comes first.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return date.toLocaleString(
    locale,
    date.getFullYear() === new Date().getFullYear()
      ? { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }
      : { dateStyle: "medium" },
  );
}

link.on("message", (message) => {
  if (message.kind !== "deleted") return;
  const undo = button(t("undo"), () => act({ do: "restore_set", number: message.number }));
  notices.show(message.text, [], undo);
});
