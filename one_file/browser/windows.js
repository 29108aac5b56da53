/**
 * The file's windows share one Python, so that no two write the same set. It runs in the window
 * that holds a lock: the leader. When that one closes the next takes over, which to the pages is
 * like a restart. A browser that stores nothing has no locks, and there each window that the user
 * opens leads those that it opens in turn.
 *
 * A window calls for the leader both by broadcast and through its openers, because WebKit delivers
 * no broadcast between files on disk. It then keeps to the route by which it was answered.
 */

import { ownName } from "./game.js";
import { settings } from "./settings.js";

/**
 * @typedef {object} PageEvent What a window sends to Python. Without `line`, it asks for the news.
 * @property {string} [line] The id of its connection.
 * @property {string} [role] Given to open the connection, with `query`.
 * @property {Record<string, string>} [query]
 * @property {string} [text]
 * @property {boolean} [closed]
 *
 * @typedef {object} News What the leader tells every window.
 * @property {string} leader Its id.
 * @property {string} build
 * @property {"python" | "spinsheet" | "opening"} step
 * @property {string} kept
 * @property {string} [failed]
 *
 * @typedef {{news: News} | {line: string, text: string}} LeaderEvent
 * @typedef {(event: PageEvent & {from: string}) => void} RouteToLeader
 * @typedef {(event: LeaderEvent) => void} RouteToWindow
 */

const LEADING = ownName("spinsheet-python");
// A file on disk has no origin that a message could be addressed to.
const OUR_ORIGIN = location.protocol === "file:" ? "*" : origin;

let hasLocks = true;

/** Gives a random id. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Joins the other windows, and queues for the lead.
 * @param {string} id This window's.
 * @param {() => void} lead Called if its turn comes.
 */
export async function join(id, lead) {
  try {
    await new Promise((held, refused) => {
      hold(id, () => held(undefined)).catch(refused);
    });
    hold(LEADING, lead);
  } catch {
    hasLocks = false;
    if (!(window.opener && new URLSearchParams(location.search).has("role"))) lead();
  }
}

/** Whether no other window will take over if the leader closes. */
export const dependsOnOpener = () => !hasLocks;

/**
 * Calls a function once the window with this id has closed, where the browser can tell.
 * @param {string} id
 * @param {() => void} then
 */
export function whenClosed(id, then) {
  if (hasLocks) navigator.locks.request(id, then);
}

/**
 * Listens for the other windows, in the leader.
 * @param {(event: PageEvent & {from: string}, answer: RouteToWindow) => void} hear
 */
export function listenForWindows(hear) {
  onWindowMessage((data, source) => {
    if ("from" in data) hear(data, routeTo(source));
  });
  if (!hasLocks) return;
  /** @type {Map<string, BroadcastChannel>} Each has its own, so that the board hears no answer. */
  const channels = new Map();
  channel("python").onmessage = ({ data }) => {
    const own = channels.get(data.from) ?? channel(data.from);
    channels.set(data.from, own);
    hear(data, (event) => own.postMessage(event));
  };
}

/**
 * Listens for the leader. Gives a function that lists every route on which it may be found.
 * @param {string} id This window's.
 * @param {(event: LeaderEvent, route: RouteToLeader) => void} hear
 * @returns {() => RouteToLeader[]}
 */
export function listenForLeader(id, hear) {
  onWindowMessage((data, source) => {
    if (!("from" in data)) hear(data, routeTo(source));
  });
  if (!hasLocks) return () => openers().map(routeTo);
  const python = channel("python");
  /** @type {RouteToLeader} */
  const broadcast = (event) => python.postMessage(event);
  channel(id).onmessage = ({ data }) => hear(data, broadcast);
  return () => [broadcast, ...openers().map(routeTo)];
}

/** Gives the window that opened this one, the one that opened that, and so on. */
export function openers() {
  /** @type {Window[]} */
  const found = [];
  for (let next = window.opener; next && !next.closed; next = next.opener) found.push(next);
  return found;
}

/**
 * Takes a lock, and keeps it until the window closes.
 * @param {string} lock
 * @param {() => void} granted
 */
function hold(lock, granted) {
  return navigator.locks.request(lock, () => new Promise(() => granted()));
}

/**
 * Opens a broadcast channel.
 * @param {string} name "python" is heard by the leader, and a window's id by that window.
 */
function channel(name) {
  // The same name in every release, so that two versions notice each other.
  return new BroadcastChannel(ownName(`spinsheet  ${name}`));
}

/** @param {Window} other */
function routeTo(other) {
  return (/** @type {object} */ event) =>
    other.postMessage({ ...event, game: settings.game }, OUR_ORIGIN);
}

/**
 * Listens for messages from our own windows, and from no other site's.
 * @param {(data: (PageEvent & {from: string}) | LeaderEvent, source: Window) => void} hear
 */
function onWindowMessage(hear) {
  addEventListener("message", (event) => {
    const isOurs = event.origin === origin && event.source && event.data instanceof Object;
    // A game can be opened in a tab whose opener is the ordinary file, or another game.
    if (isOurs && event.data.game === settings.game) {
      hear(event.data, /** @type {Window} */ (event.source));
    }
  });
}
