/** What every page of the show does: connect, apply the theme, draw each view, and show notices. */

import "./double-taps.js";
import { draw, h } from "../common/dom.js";
import { download } from "../common/files.js";
import { applyTheme } from "../common/theme.js";
import { link } from "./link.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Appearance, Message, NoSetView, PageWords, Protocol } from "./protocol.js" */
/** @typedef {Exclude<Protocol["view"], NoSetView>} ShowView */

const NOTICE_MS = 5000;
const TOKEN_KEY = "spinsheet-seat";
// The same for every theme, since a theme's own colours may be too few, or too much alike.
const TEAM_COLOURS = [
  ["#d2223a", "#fff"],
  ["#ffc933", "#000"],
  ["#1667d0", "#fff"],
  ["#0c7d42", "#fff"],
  ["#7d3cb5", "#fff"],
  ["#ff9436", "#000"],
  ["#7fdcf5", "#000"],
  ["#ffa6d0", "#000"],
  ["#b5e34d", "#000"],
  ["#7a4a26", "#fff"],
  ["#e4e6ee", "#000"],
  ["#0b6f7a", "#fff"],
];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Protocol["view"] | undefined} */
let view;
/** @type {Appearance | undefined} */
let appearance;
/** @type {(view: ShowView) => Child[]} */
let describePage;
/** False until Python knows this page's seat and set. The views before that would only flicker. */
let isIntroduced = false;
let playRequest = requestInAddress();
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
    if (isIntroduced) redraw();
  });
  link.on("status", () => {
    if (link.status !== "open") isIntroduced = false;
    if (link.status === "open" && !isIntroduced) introduce();
    else redraw();
  });
  reducedMotion.addEventListener("change", () => link.send(hello()));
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
    "data-style": scene?.kind === "game" && scene.style,
    "data-revision": scene?.kind === "title" ? null : scene?.revision,
  };
  draw(document.body, [
    h("div.lasting-warning", { role: "status" }, lastingWarning(view)),
    h("main", state, ...describePage(view)),
    h("div.notice", { role: "alert" }, link.status === "open" ? notice : word("connection_lost")),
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
  const [colour, text] = TEAM_COLOURS[seat % TEAM_COLOURS.length];
  return { "--team": colour, "--on-team": text };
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
 * Sends a message, and shows the reason if it is refused. Gives whether it was taken.
 * @param {Message} message
 */
export async function send(message) {
  const reply = await link.ask(message).catch(() => undefined);
  if (reply && "token" in reply) {
    token = reply.token;
    withStorage(() => localStorage.setItem(TOKEN_KEY, token));
  }
  if (reply && "file_name" in reply) download(reply.file_name, reply.content);
  const refusal = reply && "notice" in reply ? reply.notice : "";
  notify(refusal);
  return reply !== undefined && !refusal;
}

/**
 * Gives the warning that the game is not being saved, if it is not.
 * @param {ShowView} shown
 */
function lastingWarning(shown) {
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

/**
 * Gives the message that tells Python about this browser, and claims the phone's seat.
 * @returns {Message}
 */
function hello() {
  return { do: "hello", reduced_motion: reducedMotion.matches, token };
}

/**
 * Gives the message for the set that a Play button has put in this page's address, if it has.
 * @returns {Message | undefined}
 */
function requestInAddress() {
  const { set = "", pack = "", language = "", mode } = link.query;
  if (!(set || pack || mode)) return undefined;
  return { do: "open_set", set, pack, language, alone: mode === "alone" };
}

/** Says hello on a new connection, and the first time asks for the Play button's set. */
async function introduce() {
  isIntroduced = false;
  await link.ask(hello()).catch(() => {});
  const request = link.status === "open" && playRequest;
  if (request) {
    playRequest = undefined;
    await send(request);
    // A reload must come back to the show as it is then, and not ask again.
    const address = new URL(location.href);
    for (const key of ["set", "pack", "language", "mode"]) address.searchParams.delete(key);
    history.replaceState(history.state, "", address);
  }
  isIntroduced = link.status === "open";
  redraw();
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
