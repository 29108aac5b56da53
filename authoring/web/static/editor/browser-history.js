/** Makes the browser's Back and Forward go between the screens. The address never changes. */

import { act } from "./commands.js";
import { outbox } from "./outbox.js";

/** @import { Navigate } from "./protocol.js" */
/** @typedef {{screen: Navigate["screen"], file: string | null}} Place */

/** Whether the next screen is the result of Back or Forward, and so needs no entry of its own. */
let isReturning = true;

/**
 * Gives a screen that has just appeared its entry in the browser's history.
 * @param {Place["screen"]} screen
 * @param {string | null} openFile
 */
export function notePlace(screen, openFile) {
  if (screen === "opening") return;
  const place = { screen, file: screen === "home" ? null : openFile };
  /** @type {Place | undefined} */
  const present = history.state?.place;
  const isSame = present?.screen === place.screen && present.file === place.file;
  // A list is gone once it has been left, so there is nothing to come back to.
  if (isReturning || isSame || present?.screen === "list") history.replaceState({ place }, "");
  else history.pushState({ place }, "");
  isReturning = false;
}

window.addEventListener("popstate", async ({ state }) => {
  if (!state?.place) return;
  // It belongs to the screen that is being left.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  isReturning = true;
  outbox.flush();
  await act({ do: "navigate", ...state.place });
  await outbox.when((file) => file.revision !== null);
  isReturning = false;
});
