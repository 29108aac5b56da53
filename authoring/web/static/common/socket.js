/** A page's way to the local server. The HTML file has another, of the same shape. */

/**
 * @typedef {object} Line One connection.
 * @property {(text: string) => void} send
 * @property {() => void} close After which it is heard from no more.
 *
 * @typedef {object} Transport
 * @property {boolean} installed
 * @property {boolean} [hasEditor] Whether every page may open the editor, as in the whole HTML file.
 * @property {string} role
 * @property {string} search The query of this page's address.
 * @property {(hear: (text: string) => void, lost: () => void) => Line} dial
 * @property {(zip: Uint8Array) => Uint8Array} [pageWithGame] Copies the HTML file, with a set in it.
 */

const { role = "", token, publicPath } = document.documentElement.dataset;
// The room may be looking at this screen, so the token must not stay in the address bar.
if (publicPath) history.replaceState(history.state, "", publicPath + location.search);

/** Some browsers leave a first connection hanging, and open the second at once. */
const OPEN_WITHIN_MS = 4000;
const TRIES_BEFORE_ADVICE = 3;
let failedTries = 0;

/** Replaces "Connecting…", which the server puts in every page, with advice when it is time. */
function noteFailedTry() {
  const notice = document.getElementById("connecting");
  failedTries += 1;
  if (notice && failedTries >= TRIES_BEFORE_ADVICE)
    notice.textContent = notice.dataset.advice ?? "";
}

/** @type {Transport} */
export const server = {
  installed: true,
  role,
  search: location.search,

  dial(hear, lost) {
    const socket = new WebSocket(`ws://${location.host}/${token}/socket${this.search}`);
    const fail = () => {
      noteFailedTry();
      lost();
    };
    const timer = setTimeout(fail, OPEN_WITHIN_MS * Math.min(failedTries + 1, 3));
    socket.onopen = () => {
      clearTimeout(timer);
      failedTries = 0;
      document.getElementById("connecting")?.remove();
    };
    socket.onmessage = (event) => hear(event.data);
    socket.onclose = fail;
    return {
      send: (text) => socket.send(text),
      close() {
        clearTimeout(timer);
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
