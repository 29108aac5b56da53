/** The first script of the HTML file. It finds or starts Python, and then runs the role's page. */

import { Leader } from "./leader.js";
import { filesIn, packed, parts, takeParts, unpacked } from "./parts.js";
import { settings } from "./settings.js";
import { removeSplash, showLicences, showSlowStart, showStep, showTrouble } from "./splash.js";
import { Transport } from "./transport.js";
import { join, randomId } from "./windows.js";

const NO_LEADER_MS = 4000;
const SLOW_STEP_MS = 60_000;

async function main() {
  showStep("reading");
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const asked = new URLSearchParams(location.search).get("role");
  if (asked === "licences") return showLicences();
  takeParts();
  const firstRole = settings.game ? "screen" : "editor";
  const role = parts.has(`${asked}.js`) ? String(asked) : firstRole;

  const ready = connect(role);
  const [style, code] = await Promise.all([
    styleOf(role),
    unpacked(packed(`${role}.js`)).text(),
    ready,
  ]);

  removeSplash();
  document.documentElement.dataset.role = role;
  document.adoptedStyleSheets = [style];
  document.head.append(Object.assign(document.createElement("script"), { textContent: code }));
}

/**
 * Finds or starts Python, and shows how far that has come. Resolves once a page can connect.
 * @param {string} role
 */
async function connect(role) {
  const id = randomId();
  const myTurn = Promise.withResolvers();
  const ready = Promise.withResolvers();
  await join(id, () => myTurn.resolve(undefined));
  let impatience = setTimeout(showTrouble, NO_LEADER_MS, "other_window");
  const transport = new Transport(id, role, {
    onAbandoned: () => showTrouble("window_closed"),
    onNews(news) {
      clearTimeout(impatience);
      if (news.build !== settings.build) showTrouble("other_version");
      else if (news.failed) showTrouble("cannot_start", news.failed);
      else {
        showStep(news.step);
        if (news.step === "opening") ready.resolve(undefined);
        else impatience = setTimeout(showSlowStart, SLOW_STEP_MS);
      }
    },
  });
  myTurn.promise.then(() => transport.useOwn(new Leader(id, role)));
  Object.assign(globalThis, { oneFileTransport: transport });
  await ready.promise;
}

/**
 * Gives a role's style sheet, with the fonts in it.
 * @param {string} role
 */
async function styleOf(role) {
  let text = await unpacked(packed(`${role}.css`)).text();
  for (const { name, bytes } of await filesIn(packed("fonts"))) {
    text = text.replaceAll(`../fonts/${name}`, URL.createObjectURL(new Blob([bytes])));
  }
  return new CSSStyleSheet().replace(text);
}

main().catch((error) => showTrouble("cannot_start", error));
