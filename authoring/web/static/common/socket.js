/** A page's way to the local server. The one file has another, of the same shape. */

/**
 * @typedef {object} Line One connection.
 * @property {(text: string) => void} send
 * @property {() => void} close After which it is heard from no more.
 *
 * @typedef {object} Transport
 * @property {boolean} installed
 * @property {string} role
 * @property {Record<string, string>} [inherited] For the address of each page that this one opens.
 * @property {string} search The query of this page's address.
 * @property {(hear: (text: string) => void, lost: () => void) => Line} dial
 */

const { role = "", token, publicPath } = document.documentElement.dataset;
// The room may be looking at this screen, so the token must not stay in the address bar.
if (publicPath) history.replaceState(history.state, "", publicPath + location.search);

/** @type {Transport} */
export const server = {
  installed: true,
  role,
  search: location.search,

  dial(hear, lost) {
    const socket = new WebSocket(`ws://${location.host}/${token}/socket${this.search}`);
    socket.onmessage = (event) => hear(event.data);
    socket.onclose = lost;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
