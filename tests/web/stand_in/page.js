import * as files from "../common/files.js";
import { Link } from "../common/link.js";
import { svg } from "../common/svg.js";

const link = new Link();
const shown = (name) => {
  const element = document.body.appendChild(document.createElement("p"));
  element.id = name;
  return element;
};
const [status, view] = [shown("status"), shown("view")];
link.on("status", () => {
  status.textContent = link.status;
});
link.on("view", (whole) => {
  globalThis.view = whole;
  view.textContent = JSON.stringify(whole);
});
link.connect();
Object.assign(globalThis, { link, files, svg });
