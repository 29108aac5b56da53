/** Gives Node enough of a browser for the modules under test. Import it before them. */

import { Window } from "happy-dom";

const window = new Window({ url: "http://127.0.0.1/" });
const names = "document location history customElements Node Text Event HTMLElement localStorage";
for (const name of names.split(" ")) globalThis[name] = window[name];
globalThis.window = window;
globalThis.reportError = (error) => {
  throw error;
};
