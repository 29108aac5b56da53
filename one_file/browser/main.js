/** The first script of the one file. It finds or starts Python, and then runs the role's page. */

import { Leader } from "./leader.js";
import { filesIn, packed, parts, takeParts, unpacked } from "./parts.js";
import { settings } from "./settings.js";
import { removeSplash, showLicences, showStep, showTrouble } from "./splash.js";
import { Transport } from "./transport.js";
import { join, unique } from "./windows.js";

async function main() {
  showStep("reading");
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const asked = new URLSearchParams(location.search).get("role");
  if (asked === "licences") return showLicences();
  takeParts();
  const role = parts.has(`${asked}.js`) ? String(asked) : "editor";

  const id = unique();
  await join(id, () => new Leader(id, role));
  const ready = new Promise((resolve) => {
    const transport = new Transport(id, role, (news) => {
      if (news.build !== settings.build) showTrouble("other_version");
      else if (news.failed) showTrouble("cannot_start", news.failed);
      else {
        showStep(news.step);
        if (news.step === "opening") resolve(undefined);
      }
    });
    Object.assign(globalThis, { oneFileTransport: transport });
  });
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

/** @param {string} role */
async function styleOf(role) {
  let text = await unpacked(packed(`${role}.css`)).text();
  for (const { name, bytes } of await filesIn(packed("fonts"))) {
    text = text.replaceAll(`../fonts/${name}`, URL.createObjectURL(new Blob([bytes])));
  }
  return new CSSStyleSheet().replace(text);
}

main().catch((error) => showTrouble("cannot_start", error));
