/** A page's way to Python in the leading window, in the shape of common/socket.js. */

import { channel, group, unique, whenClosed } from "./windows.js";

/** @typedef {import("./windows.js").News} News */

export class Transport {
  installed = false;
  /** @type {Record<string, string>} */
  inherited = group ? { with: group } : {};
  #id;
  #toPython = channel("python");
  #everyone = channel("everyone");
  #own;
  /** @type {News | undefined} */
  #news;
  /** @type {{id: string, hear: (text: string) => void, lost: () => void} | undefined} */
  #line;

  /**
   * @param {string} id This window's.
   * @param {string} role
   * @param {(news: News) => void} onNews
   */
  constructor(id, role, onNews) {
    const query = new URLSearchParams(location.search);
    query.delete("role");
    query.delete("with");
    this.role = role;
    this.search = String(query);
    this.#id = id;
    this.#own = channel(id);
    this.#own.onmessage = ({ data }) => {
      if (data.news) {
        this.#onNews(data.news);
        onNews(data.news);
      } else if (data.line === this.#line?.id) this.#line?.hear(data.text);
    };
    this.#everyone.onmessage = () => this.#post({});
    this.#post({});
  }

  /**
   * @param {(text: string) => void} hear
   * @param {() => void} lost
   */
  dial(hear, lost) {
    const line = unique();
    this.#line = { id: line, hear, lost };
    if (this.#news?.step === "opening") {
      const query = Object.fromEntries(new URLSearchParams(this.search));
      this.#post({ line, role: this.role, query });
      queueMicrotask(() => hear(JSON.stringify({ kind: "kept", kept: this.#news?.kept })));
    } else queueMicrotask(lost);
    return {
      send: (/** @type {string} */ text) => this.#post({ line, text }),
      close: () => {
        this.#line = undefined;
        this.#post({ line, closed: true });
      },
    };
  }

  /** @param {News} news */
  #onNews(news) {
    const before = this.#news;
    this.#news = news;
    if (news.leader !== before?.leader) {
      this.#line?.lost();
      whenClosed(news.leader, () => this.#leaderClosed(news.leader));
    } else if (news.kept !== before.kept)
      this.#line?.hear(JSON.stringify({ kind: "kept", kept: news.kept }));
  }

  /** @param {string} leader */
  #leaderClosed(leader) {
    if (leader !== this.#news?.leader) return;
    this.#news = undefined;
    this.#line?.lost();
  }

  /** @param {import("./windows.js").PageEvent} event */
  #post(event) {
    this.#toPython.postMessage({ from: this.#id, ...event });
  }
}
