/** A page's way to Python in the leading window, in the shape of common/socket.js. */

import { pageWithGame } from "./game.js";
import { settings } from "./settings.js";
import { dependsOnOpener, listenForLeader, openers, randomId, whenClosed } from "./windows.js";

/** @import { LeaderEvent, News, PageEvent, RouteToLeader } from "./windows.js" */

const CALL_EVERY_MS = 500;

export class Transport {
  installed = false;
  hasEditor = !settings.game;
  pageWithGame = pageWithGame;
  /** @type {News | undefined} The last that was heard from the present leader. */
  news;
  #id;
  #routes;
  #listeners;
  /** @type {RouteToLeader | undefined} */
  #route;
  /** @type {{id: string, hear: (text: string) => void, lost: () => void} | undefined} */
  #line;

  /**
   * @param {string} id This window's.
   * @param {string} role
   * @param {object} listeners
   * @param {(news: News) => void} listeners.onNews
   * @param {() => void} listeners.onAbandoned The leader has closed, and none will take over.
   */
  constructor(id, role, listeners) {
    const query = new URLSearchParams(location.search);
    query.delete("role");
    this.role = role;
    this.search = String(query);
    this.#id = id;
    this.#listeners = listeners;
    this.#routes = listenForLeader(id, (event, route) => this.#hear(event, route));
    this.#callForLeader();
    setInterval(() => this.#callForLeader(), CALL_EVERY_MS);
  }

  /**
   * Talks to a leader in this very window, which takes no channel and so cannot be too late.
   * @param {import("./leader.js").Leader} leader
   */
  useOwn(leader) {
    /** @type {RouteToLeader} */
    const route = (event) =>
      leader.receive(event, (answer) => queueMicrotask(() => this.#hear(answer, route)));
    this.#routes = () => [];
    route({ from: this.#id });
  }

  /**
   * Opens a connection.
   * @param {(text: string) => void} hear
   * @param {() => void} lost
   */
  dial(hear, lost) {
    const line = randomId();
    this.#line = { id: line, hear, lost };
    if (this.news?.step === "opening") {
      const query = Object.fromEntries(new URLSearchParams(this.search));
      this.#post({ line, role: this.role, query });
      queueMicrotask(() => this.#tellKept());
    } else queueMicrotask(lost);
    return {
      send: (/** @type {string} */ text) => this.#post({ line, text }),
      close: () => {
        this.#line = undefined;
        this.#post({ line, closed: true });
      },
    };
  }

  /** Asks for the news while there is no leader, or no lock to tell that it has gone. */
  #callForLeader() {
    if (this.news?.leader === this.#id || (this.news && !dependsOnOpener())) return;
    if (this.news && !openers().length) this.#listeners.onAbandoned();
    for (const route of this.#routes()) route({ from: this.#id });
  }

  /**
   * @param {LeaderEvent} event
   * @param {RouteToLeader} route By which it came.
   */
  #hear(event, route) {
    if (!("news" in event)) {
      if (event.line === this.#line?.id) this.#line?.hear(event.text);
      return;
    }
    const [before, news] = [this.news, event.news];
    this.news = news;
    if (news.leader !== before?.leader) {
      this.#route = route;
      this.#line?.lost();
      whenClosed(news.leader, () => this.#leaderClosed(news.leader));
    } else if (news.kept !== before.kept) this.#tellKept();
    this.#listeners.onNews(news);
  }

  #tellKept() {
    this.#line?.hear(JSON.stringify({ kind: "kept", kept: this.news?.kept }));
  }

  /** @param {string} leader */
  #leaderClosed(leader) {
    if (leader !== this.news?.leader) return;
    this.news = this.#route = undefined;
    this.#line?.lost();
  }

  /** @param {PageEvent} event */
  #post(event) {
    this.#route?.({ from: this.#id, ...event });
  }
}
