/** Adds pictures that have been dropped, pasted or chosen. */

import { h } from "../common/dom.js";
import { bytesOf, pictureOf } from "../common/files.js";
import { act } from "./commands.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { t } from "./words.js";

/** @import { PuzzleRow } from "./puzzle-row.js" */

const MOST_NAMED = 6;

/**
 * Gives the pictures among dropped or pasted files. Some systems give HEIC files no type.
 * @param {DataTransfer | null} transfer
 */
export function picturesIn(transfer) {
  const files = [...(transfer?.files ?? [])];
  return files.filter((file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name));
}

/**
 * Lets the user choose a picture for a row, or several for the puzzles that they are named after.
 * @param {PuzzleRow} row
 */
export function choosePictures(row) {
  const onchange = () => addPictures([...(input.files ?? [])], row);
  const input = h("input", { type: "file", accept: "image/*,.heic", multiple: true, onchange });
  input.click();
}

/**
 * Gives one picture to a row, or else each picture to the puzzle that its file is named after.
 * @param {File[]} files
 * @param {PuzzleRow | null} row
 */
export async function addPictures(files, row) {
  if (files.length !== 1 || !row) return addByName(files);
  if (row.isHidden) return notices.show(t("pictures_hidden"));
  if (row.isBlank) row.send();
  const problem = await addPicture(files[0], { row: row.rowId });
  if (problem) notices.show(t("no_picture"), [problem]);
}

/**
 * Sends a picture, reduced and upright. Gives what is wrong with it, or null if it was added.
 * @param {File} file
 * @param {{row?: string, batch?: string}} place With no row, it is for the cover.
 */
export async function addPicture(file, place) {
  const keepsPng = link.installed && !place.row;
  // If the browser cannot read it, Python can say why and what to do.
  const { name, bytes } = await pictureOf(file, keepsPng).catch(async () => ({
    name: file.name,
    bytes: await bytesOf(file, link.limits.file_bytes).catch(() => new Uint8Array()),
  }));
  const outcome = await act({ do: "add_picture", name, data: bytes, ...place });
  const problem = outcome ? outcome.problem : t("not_done");
  return problem && `${file.name}: ${problem}`;
}

/**
 * Matches the files to puzzles, adds them one by one, and says what was left out.
 * @param {File[]} files
 */
async function addByName(files) {
  const matches = await act({ do: "match_pictures", names: files.map((file) => file.name) });
  if (!matches || !files.length) return;
  const batch = `pictures-${Date.now()}`;
  const total = files.length;
  const [unmatched, problems] = /** @type {string[][]} */ ([[], []]);
  for (const [index, file] of files.entries()) {
    const row = matches.rows[index];
    if (!row) {
      unmatched.push(file.name);
      continue;
    }
    notices.show(t("adding_pictures", { number: index + 1, total }));
    const problem = await addPicture(file, { row, batch });
    if (problem) problems.push(problem);
  }
  const number = total - unmatched.length - problems.length;
  const reasons = problems.slice(0, MOST_NAMED);
  if (unmatched.length) {
    const more = unmatched.length > MOST_NAMED ? ["…"] : [];
    const names = [...unmatched.slice(0, MOST_NAMED), ...more].join(", ");
    const hasHiddenRows = document.querySelector("puzzle-row [readonly]");
    reasons.push(hasHiddenRows ? t("pictures_hidden") : t("pictures_unmatched", { names }));
  }
  notices.show(t("pictures_added", { number, total }), reasons);
}
