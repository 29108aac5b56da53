/**
 * The file's windows share one Python, so that no two write the same set. It runs in the window
 * that holds a lock. When that one closes the next takes over, which to the pages is a restart.
 */

/**
 * @typedef {object} PageEvent What a window sends to Python. Without `line`, it asks for the news.
 * @property {string} [line] The id of its connection.
 * @property {string} [role] Given to open the connection, with `query`.
 * @property {Record<string, string>} [query]
 * @property {string} [text]
 * @property {boolean} [closed]
 *
 * @typedef {object} PythonEvent What the worker sends to the leading window.
 * @property {News["step"]} [step]
 * @property {string} [failed]
 * @property {import("./store.js").Changes} [changes]
 * @property {[string, string][]} [texts] Each with the id of its connection.
 *
 * @typedef {object} News What the leading window tells the others.
 * @property {string} leader Its id.
 * @property {string} build
 * @property {"python" | "spinsheet" | "opening"} step
 * @property {string} kept
 * @property {string} [failed]
 */

const LEADING = "spinsheet-python";

/** Gives a random id. */
export const unique = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Takes a lock, and keeps it until the window closes.
 * @param {string} lock
 * @param {() => void} granted
 */
const hold = (lock, granted) => navigator.locks.request(lock, () => new Promise(() => granted()));

/** A browser that keeps nothing gives no locks. There, a window leads those that it opens. */
let locks = true;
const inherited = window.opener ? new URLSearchParams(location.search).get("with") : null;
export let group = "";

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
    locks = false;
    group = inherited ?? unique();
    if (!inherited) lead();
  }
}

/**
 * Calls a function once the window with this id has closed.
 * @param {string} id
 * @param {() => void} then
 */
export function whenClosed(id, then) {
  if (locks) navigator.locks.request(id, then);
}

/** @param {string} name "python" is heard by the leader, and a window's id by that window. */
export const channel = (name) => new BroadcastChannel(`spinsheet ${group} ${name}`);
