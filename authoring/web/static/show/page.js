/** What every page of the show does: connect, wear the theme, draw each view, and give notices. */

import { link } from "../common/link.js";
import { draw, h } from "./dom.js";
import { wear } from "./theme.js";

/** @import { View } from "./types.js" */

const NOTICE_MS = 5000;
const TOKEN = "spinsheet-seat";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {View | undefined} */
let view;
/** @type {(view: View) => import("./dom.js").Child[]} */
let describe;
let notice = "";
let noticeTimer = 0;
let token = stored(() => localStorage.getItem(TOKEN)) ?? "";

/** @param {typeof describe} describePage */
export function start(describePage) {
  describe = describePage;
  link.on("view", (next) => {
    if (next.look && next.look !== view?.look) wear(next.look);
    view = next;
    redraw();
  });
  link.on("status", () => {
    hello();
    redraw();
  });
  calm.addEventListener("change", hello);
  link.connect();
}

export function redraw() {
  if (!view) return;
  if (view.scene === "nothing") return draw(document.body, [h("main.nothing", {}, view.problem)]);
  const { words } = view.look;
  const hosting = Boolean(view.tools);
  const warning =
    (link.status !== "open" && words.connection_lost) ||
    notice ||
    view.unsaved ||
    (hosting && link.kept === "nowhere" && words.not_kept);
  draw(document.body, [
    h("main", { "data-scene": view.scene, "data-revision": view.revision }, ...describe(view)),
    h("div.notice", { role: "alert" }, warning),
  ]);
}

/** @param {string} key One of the look's words. */
export function word(key) {
  return view?.look.words[key] ?? "";
}

/** @param {string} text */
export function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MS, "");
  redraw();
}

/**
 * With the revision that the user was looking at, so that Python counts it once.
 * @param {object} message
 */
export async function send(message) {
  const reply = await link.ask({ ...message, revision: view?.revision }).catch(() => null);
  if (reply?.token) {
    token = reply.token;
    stored(() => localStorage.setItem(TOKEN, token));
  }
  notify(reply?.notice ?? "");
}

function hello() {
  link.send({ do: "hello", calm: calm.matches, token });
}

/**
 * A browser may refuse storage. A reloaded phone must then join again.
 * @template T
 * @param {() => T} use
 */
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
