/** Asking Python to do something, with any question that it has for the user. */

import { link } from "../common/link.js";
import { ConfirmDialog } from "./confirm-dialog.js";
import { notices } from "./notice-list.js";
import { t } from "./words.js";

/**
 * Rejected if the link is lost.
 * @param {object} message
 * @returns {Promise<any>}
 */
export async function ask(message) {
  const reply = await link.ask(message);
  if (!reply?.confirm) return reply;
  const answer = await new ConfirmDialog().ask(reply.confirm, reply.otherwise);
  return answer ? link.ask({ ...message, [answer]: true }) : null;
}

/**
 * For a button. It is not kept for later, as typing is.
 * @param {object} message
 */
export async function act(message) {
  try {
    return await ask(message);
  } catch {
    if (link.status !== "open") notices.show(t("not_done"));
    return null;
  }
}

/** @param {string} screen */
export function go(screen) {
  return act({ do: "look", screen });
}
