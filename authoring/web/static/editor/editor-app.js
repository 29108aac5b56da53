import { download } from "../common/files.js";
import { link } from "../common/link.js";
import { fill, h } from "./dom.js";
import { FileBanner } from "./file-banner.js";
import { HomeScreen } from "./home-screen.js";
import { JobProgress } from "./job-progress.js";
import { ListScreen } from "./list-screen.js";
import { notices } from "./notice-list.js";
import { outbox } from "./outbox.js";
import { PrintScreen } from "./print-screen.js";
import { SettingsScreen } from "./settings-screen.js";
import { SourceScreen } from "./source-screen.js";
import { recall, remember } from "./storage.js";
import { TopBar, travel } from "./top-bar.js";
import { learn, t } from "./words.js";
import { WriteScreen } from "./write-screen.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {HTMLElement & {update(view: View): void}} Part */

/** @type {Record<string, new () => Part>} */
const SCREENS = {
  home: HomeScreen,
  list: ListScreen,
  write: WriteScreen,
  settings: SettingsScreen,
  print: PrintScreen,
  source: SourceScreen,
};

/** The whole page. It hands each view to the bar, the banner and the present screen. */
export class EditorApp extends HTMLElement {
  /** @type {View | undefined} The one that is drawn. */
  #view;
  /** @type {View | undefined} */
  #latest;
  /** @type {Part[]} */
  #frame = [];
  /** @type {Part | undefined} */
  #screen;
  #main = h("main");
  /** @type {"lost" | "greeting" | "opening" | "resending" | "live"} */
  #stage = "lost";

  connectedCallback() {
    link.on("view", (view) => this.#hear(view));
    link.on("status", () => this.#followLink());
    link.on("message", (message) => this.#receive(message));
    link.on("failure", () => this.#view && notices.show(t("failure")));
    outbox.addEventListener("change", () => this.#draw(this.#view));
    document.addEventListener("keydown", (event) => this.#undoKey(event));
    // A file that is dropped beside its place would take over the window.
    for (const kind of ["dragover", "drop"]) {
      document.addEventListener(kind, (event) => {
        if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) {
          event.preventDefault();
        }
      });
    }
    document.body.append(notices);
    link.connect();
  }

  async #followLink() {
    if (link.status !== "open") {
      this.#stage = "lost";
      outbox.pause();
    }
    this.#draw(this.#view);
    if (link.status !== "open" || this.#stage !== "lost") return;
    this.#stage = "greeting";
    const chosen = recall("localStorage", "language");
    const languages = chosen ? [chosen, ...navigator.languages] : navigator.languages;
    const place = this.#screen instanceof WriteScreen ? this.#screen.place() : {};
    const hello = { do: "hello", languages, ...recall("sessionStorage", "place"), ...place };
    await link.ask(hello).catch(() => {});
    if (this.#stage !== "greeting" || !this.#latest) return;
    this.#stage = "opening";
    this.#hear(this.#latest);
  }

  /**
   * After a lost connection, nothing is redrawn until Python again has all that was typed.
   * @param {View} view
   */
  async #hear(view) {
    this.#latest = view;
    if (!view.words) return;
    outbox.follow(view.file);
    if (this.#stage === "live" || !this.#screen) this.#draw(view);
    if (this.#stage !== "opening") return;
    if (view.screen === "opening" && !view.file?.trouble.length && !view.file?.conflict) return;
    this.#stage = "resending";
    if (this.#screen instanceof WriteScreen) this.#screen.holdFocus();
    await outbox.resume();
    if (this.#stage !== "resending") return;
    this.#stage = "live";
    this.#draw(this.#latest);
  }

  /** @param {View | undefined} view */
  #draw(view) {
    if (!view) return;
    const old = this.#view;
    this.#view = view;
    const newWords = view.languages.spoken !== old?.languages.spoken;
    if (newWords) this.#speak(view);
    if (newWords || view.screen !== old?.screen || view.file?.name !== old.file?.name) {
      const hadFocus = this.#main.contains(document.activeElement);
      this.#screen = SCREENS[view.screen] && new SCREENS[view.screen]();
      const waiting = h("progress", { class: "opening", "aria-label": t("working") });
      fill(this.#main, this.#screen ?? waiting);
      this.#main.scrollTop = 0;
      if (hadFocus) this.#main.focus();
      remember("sessionStorage", "place", { file: view.file?.name, screen: view.screen });
    }
    for (const part of this.#frame) part.update(view);
    this.#screen?.update(view);
    const name = view.screen !== "home" && (view.file?.title || view.file?.name);
    const title = name ? `${name} – Spinsheet` : "Spinsheet";
    if (document.title !== title) document.title = title;
  }

  /** @param {View} view */
  #speak(view) {
    const hadFocus = this.#frame[0]?.contains(document.activeElement);
    learn(view);
    const [bar, banner, progress] = [new TopBar(view), new FileBanner(), new JobProgress()];
    this.#frame = [bar, banner, progress];
    this.#main.tabIndex = -1;
    fill(this, h("header", {}, bar, banner), this.#main, progress);
    if (hadFocus) bar.querySelector("select")?.focus();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.notice) notices.show(message.notice, message.details);
    if (message.download) download(message.download, message.bytes);
    if ("goTo" in message) WriteScreen.wanted = message.goTo;
  }

  /**
   * Other fields than a puzzle's keep the browser's own undo.
   * @param {KeyboardEvent} event
   */
  #undoKey(event) {
    const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const target = /** @type {Element} */ (event.target);
    const typing = target.matches("textarea, input:not([type=checkbox], [type=radio])");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[yz]$/i.test(key)) return;
    if ((typing && !target.closest("puzzle-row")) || target.closest("dialog")) return;
    if (!this.#view?.file || ["home", "list"].includes(this.#view.screen)) return;
    event.preventDefault();
    travel(key.toLowerCase() === "z" && !event.shiftKey);
  }
}

customElements.define("editor-app", EditorApp);
