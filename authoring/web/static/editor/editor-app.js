/** The whole page. */

import { fill, h } from "../common/dom.js";
import { download } from "../common/files.js";
import { notePlace } from "./browser-history.js";
import { button } from "./controls.js";
import { CopyBar } from "./copy-bar.js";
import { ignoreRepeatedClicks } from "./double-clicks.js";
import { FileBanner } from "./file-banner.js";
import { HomeScreen } from "./home-screen.js";
import { JobProgress } from "./job-progress.js";
import { link } from "./link.js";
import { ListScreen } from "./list-screen.js";
import { notices } from "./notice-list.js";
import { outbox } from "./outbox.js";
import { PrintScreen } from "./print-screen.js";
import { SettingsScreen } from "./settings-screen.js";
import { SourceScreen } from "./source-screen.js";
import { recall, recallTexts, remember } from "./storage.js";
import { TopBar } from "./top-bar.js";
import { handleUndoKeys, undoOrRedo } from "./undoing.js";
import { setWords, t } from "./words.js";
import { WriteScreen } from "./write-screen.js";

/** @import { Hello, Protocol } from "./protocol.js" */

/** @typedef {Exclude<Protocol["view"], {screen: "connecting"}>} View */
/** @typedef {HTMLElement & {update(view: View): void}} Region */

/** @type {{[V in View as V["screen"]]: (new () => HTMLElement & {update: (view: V) => void}) | null}} */
const SCREENS = {
  opening: null,
  home: HomeScreen,
  list: ListScreen,
  write: WriteScreen,
  settings: SettingsScreen,
  print: PrintScreen,
  source: SourceScreen,
};

/** Keeps the link to Python, and hands each view to the bar, the banner and the present screen. */
export class EditorApp extends HTMLElement {
  /** @type {View | undefined} */
  #drawnView;
  /** @type {View | undefined} */
  #latestView;
  /** @type {Region[]} What every screen has around it. */
  #surroundings = [new TopBar(), new FileBanner(), new CopyBar(), new JobProgress()];
  /** @type {Region | undefined} */
  #screen;
  #main = h("main", { tabindex: -1 });
  /** @type {"lost" | "greeting" | "opening" | "resending" | "live"} In the order that they come. */
  #stage = "lost";

  connectedCallback() {
    link.on("view", (view) => view.screen !== "connecting" && this.#takeView(view));
    link.on("status", () => this.#followLink());
    link.on("message", receive);
    link.on("failure", () => this.#drawnView && notices.show(t("failure")));
    outbox.addEventListener("change", () => this.#draw(this.#drawnView));
    document.addEventListener("keydown", (event) => {
      const view = this.#drawnView;
      if (view?.file && !["home", "list"].includes(view.screen)) handleUndoKeys(event);
    });
    ignoreRepeatedClicks();
    document.addEventListener("dragover", keepDroppedFileFromOpening);
    document.addEventListener("drop", keepDroppedFileFromOpening);
    document.body.append(notices);
    link.connect();
  }

  /** Pauses while the link is lost, and says hello whenever it opens. */
  async #followLink() {
    if (link.status !== "open") {
      this.#stage = "lost";
      outbox.pause();
    }
    this.#draw(this.#drawnView);
    if (link.status !== "open" || this.#stage !== "lost") return;
    this.#stage = "greeting";
    await link.ask(this.#hello()).catch(() => {});
    if (this.#stage !== "greeting" || !this.#latestView) return;
    this.#stage = "opening";
    this.#takeView(this.#latestView);
  }

  /**
   * Gives the first message, with the place that the page was at before a reload or a lost link.
   * @returns {Hello}
   */
  #hello() {
    const chosen = recall("localStorage", "language");
    const languages = [...navigator.languages];
    if (typeof chosen === "string") languages.unshift(chosen);
    const { file, screen } = recallTexts("sessionStorage", "place");
    return {
      do: "hello",
      languages,
      file,
      screen: isScreen(screen) ? screen : null,
      ...(this.#screen instanceof WriteScreen ? this.#screen.place() : {}),
    };
  }

  /**
   * Draws a new view. After a lost link, it first waits until Python has all that was typed.
   * @param {View} view
   */
  async #takeView(view) {
    this.#latestView = view;
    outbox.follow(view.file);
    if (this.#stage === "live" || !this.#screen) this.#draw(view);
    if (this.#stage !== "opening") return;
    const cannotOpen = view.file?.io_problems.length || view.file?.conflict;
    if (view.screen === "opening" && !cannotOpen) return;
    this.#stage = "resending";
    if (this.#screen instanceof WriteScreen) this.#screen.resendSelectedRow();
    await outbox.resume();
    if (this.#stage !== "resending") return;
    this.#stage = "live";
    this.#draw(this.#latestView);
  }

  /** @param {View | undefined} view */
  #draw(view) {
    if (!view) return;
    const old = this.#drawnView;
    this.#drawnView = view;
    const hasNewWords = view.menu_language !== old?.menu_language;
    if (hasNewWords) setWords(view);
    if (!old) {
      const [bar, banner, copyBar, progress] = this.#surroundings;
      fill(this, h("header", {}, bar, banner, copyBar), this.#main, progress);
    }
    // The first screen stays as it is when the set behind it is renamed or deleted.
    const hasNewSet = view.screen !== "home" && view.file?.name !== old?.file?.name;
    if (hasNewWords || view.screen !== old?.screen || hasNewSet) {
      this.#replaceScreen(view);
    }
    for (const region of this.#surroundings) region.update(view);
    this.#screen?.update(view);
    const name = view.screen !== "home" && (view.file?.title || view.file?.name);
    const title = name ? `${name} – Spinsheet` : "Spinsheet";
    if (document.title !== title) document.title = title;
  }

  /** @param {View} view */
  #replaceScreen(view) {
    const hadFocus = this.#main.contains(document.activeElement);
    const Screen = SCREENS[view.screen];
    // It is replaced before it can be given the view of any other screen.
    this.#screen = Screen ? /** @type {Region} */ (new Screen()) : undefined;
    fill(this.#main, this.#screen ?? h("progress.opening", { "aria-label": t("working") }));
    this.#main.scrollTop = 0;
    if (hadFocus) this.#main.focus();
    notices.withdrawButton();
    remember("sessionStorage", "place", { file: view.file?.name, screen: view.screen });
    notePlace(view.screen, view.file?.name ?? null);
  }
}

/**
 * Acts on a message that Python has sent by itself.
 * @param {Protocol["pushed"]} message
 */
function receive(message) {
  if (message.kind === "notice") {
    const { text, details, action } = message;
    notices.show(text, details, action && button(t(action), () => undoOrRedo(action)));
  } else if (message.kind === "download") download(message.name, message.data);
  else if (message.kind === "focus_row") WriteScreen.rowToFocus = message.index;
}

/**
 * @param {string | undefined} name
 * @returns {name is View["screen"]}
 */
function isScreen(name) {
  return Object.hasOwn(SCREENS, name ?? "");
}

/**
 * Stops a file that is dropped beside its place from taking over the window.
 * @param {DragEvent} event
 */
function keepDroppedFileFromOpening(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

customElements.define("editor-app", EditorApp);
