/** What every page of the show does: connect, apply the theme, draw each view, and show notices. */

import { draw, h } from "../common/dom.js";
import { applyTheme } from "../common/theme.js";
import { link } from "./link.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Appearance, Message, NoSetView, PageWords, Protocol } from "./protocol.js" */
/** @typedef {Exclude<Protocol["view"], NoSetView>} ShowView */

const NOTICE_MS = 5000;
const TOKEN_KEY = "spinsheet-seat";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Protocol["view"] | undefined} */
let view;
/** @type {Appearance | undefined} */
let appearance;
/** @type {(view: ShowView) => Child[]} */
let describePage;
let notice = "";
let noticeTimer = 0;
let token = withStorage(() => localStorage.getItem(TOKEN_KEY)) ?? "";

/**
 * Connects the page, and from then on draws each view with the given function.
 * @param {typeof describePage} describe
 */
export function start(describe) {
  describePage = describe;
  link.on("view", (next) => {
    if (next.kind !== "no_set" && next.appearance !== appearance) applyAppearance(next.appearance);
    view = next;
    redraw();
  });
  link.on("status", () => {
    sayHello();
    redraw();
  });
  reducedMotion.addEventListener("change", sayHello);
  link.connect();
}

/** Draws the latest view again. */
export function redraw() {
  if (!view) return;
  if (view.kind === "no_set") {
    draw(document.body, [h("main.nothing", {}, view.problem)]);
    return;
  }
  const scene = "scene" in view ? view.scene : undefined;
  const state = {
    "data-scene": view.kind === "host_setup" ? "title" : (scene?.kind ?? view.kind),
    "data-revision": scene?.kind === "title" ? null : scene?.revision,
  };
  draw(document.body, [
    h("main", state, ...describePage(view)),
    h("div.notice", { role: "alert" }, warningFor(view)),
  ]);
}

/**
 * Gives one of the phrases that every page has.
 * @param {keyof PageWords} key
 */
export function word(key) {
  return appearance?.words[key] ?? "";
}

/**
 * Gives the props that paint an element in a team's colour.
 * @param {number} seat
 */
export function teamColour(seat) {
  const palette = appearance?.theme.palette ?? [];
  const swatch = palette[seat % palette.length];
  return { "--team": swatch?.colour, "--on-team": swatch?.on };
}

/**
 * Shows a notice for a few seconds. An empty text takes the notice away.
 * @param {string} text
 */
export function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MS, "");
  redraw();
}

/**
 * Sends a message, and shows the reason if it is refused.
 * @param {Message} message
 */
export async function send(message) {
  const reply = await link.ask(message).catch(() => null);
  if (reply && "token" in reply) {
    token = reply.token;
    withStorage(() => localStorage.setItem(TOKEN_KEY, token));
  }
  notify(reply && "notice" in reply ? reply.notice : "");
}

/**
 * Gives the most urgent thing that the user should be told, if there is any.
 * @param {ShowView} shown
 */
function warningFor(shown) {
  if (link.status !== "open") return word("connection_lost");
  if (notice) return notice;
  if ("save_warning" in shown && shown.save_warning) return shown.save_warning;
  const isHost = shown.kind === "host_setup" || "toolbar" in shown;
  return isHost && link.kept === "nowhere" ? word("not_kept") : "";
}

/**
 * Gives the page the set's title, language and theme.
 * @param {Appearance} next
 */
function applyAppearance(next) {
  appearance = next;
  document.title = next.title;
  document.documentElement.lang = next.language || "und";
  applyTheme(document.documentElement, next.theme);
}

/** Tells Python about this browser, and claims the phone's seat. */
function sayHello() {
  link.send({ do: "hello", reduced_motion: reducedMotion.matches, token });
}

/**
 * Uses the browser's storage, or gives null if it is blocked. A reloaded phone must then join again.
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
