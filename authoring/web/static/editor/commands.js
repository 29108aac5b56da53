/** Asks Python to do something, and passes on any question that it has for the user. */

import { askToConfirm } from "./confirm-dialog.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { t } from "./words.js";

/** @import { Message, NotHandled, Question, Replies } from "./protocol.js" */

/**
 * Sends a message and gives its reply, or null if the user cancels. Rejected if the link is lost.
 * @param {Message} message
 */
export async function ask(message) {
  const reply = await link.ask(message);
  if (!reply || !("question" in reply)) return reply;
  const answer = await askToConfirm(reply);
  // Only a message that takes an `answer` gets a question.
  return answer && link.ask(/** @type {Message} */ ({ ...message, answer }));
}

/**
 * Does what a button says, and gives the reply, or null if it could not be done.
 * Unlike typing, it is not kept to be sent later.
 * @template {Message["do"]} Tag
 * @param {{do: Tag} & Message} message
 */
export async function act(message) {
  const reply = await ask(message).catch(() => {
    if (link.status !== "open") notices.show(t("not_done"));
    return null;
  });
  if (reply && "not_handled" in reply) return null;
  return /** @type {Exclude<Replies[Tag], Question | NotHandled> | null} */ (reply);
}

/**
 * Goes to another screen.
 * @param {import("./protocol.js").Navigate["screen"]} screen
 */
export function navigate(screen) {
  return act({ do: "navigate", screen });
}
