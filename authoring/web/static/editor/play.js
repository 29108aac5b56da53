/** The Play button. */

import { act } from "./commands.js";
import { button } from "./controls.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

let isStarting = false;

/** Opens the show once all that was typed is in the file, or says why the set cannot be played. */
export async function play() {
  if (isStarting) return;
  isStarting = true;
  const reserved = outbox.isUnplayable ? null : link.reserveWindow();
  outbox.flush();
  await act({ do: "play" });
  const file = await outbox.when(
    (file) => file.is_saved || (file.is_settled && (file.conflict || file.io_problems.length)),
  );
  isStarting = false;
  if (!(file?.is_saved && file.is_playable)) {
    reserved?.close();
    notices.show(t(file?.is_saved ? "not_playable" : "play_unsaved"));
  } else if (reserved) link.openIn(reserved, "host", { set: file.name });
  else openShow(file.name);
}

/**
 * Opens the show for a set. If the browser refuses a window, it offers a button.
 * @param {string} set The file's name.
 */
function openShow(set) {
  if (link.open("host", { set })) return;
  const again = button(t("play"), () => link.open("host", { set }), { icon: "play" });
  notices.show(t("ready_to_play"), [], again);
}
