// The connection to the host. It comes back by itself.

import { patched } from "./patch.js";

/** @import { Connection, Message, Trouble, View } from "./messages.js" */
import { dial } from "./dial.js";

// The host speaks every two seconds.
const longestSilence = 5000;
const retryDelay = 1000;
const retryDelayWhenTurnedAway = 10000;

export class Line {
  /** @type {Connection | null} */
  #connection = null;
  #heard = false;
  #timer = 0;
  #retry = retryDelay;
  #hear;
  #lose;
  language;

  /**
   * @param {string} language
   * @param {(message: Message) => void} hear
   * @param {(trouble: Trouble | null) => void} lose With its cause, if the host was not reached at all.
   */
  constructor(language, hear, lose) {
    this.language = language;
    this.#hear = hear;
    this.#lose = lose;
    // A phone that wakes cannot know how old its view is.
    const wake = () => {
      if (!document.hidden && this.#retry !== Infinity) this.reopen();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", () => this.#drop());
  }

  reopen() {
    this.#retry = retryDelay;
    // Ending an attempt on purpose says nothing about the network.
    this.#heard = true;
    this.#drop();
    this.#heard = false;
    /** @type {View | undefined} */
    let view;
    let views = 0;
    const hear = (/** @type {string} */ text) => {
      /** @type {Message} */
      const message = JSON.parse(text);
      // A patch fits only the view that came just before it.
      if (message.patch && message.after !== views) return this.#drop();
      if (message.patch) message.view = patched(view, message.patch);
      if (message.view) [view, views] = [message.view, views + 1];
      this.#heard = true;
      this.#after(longestSilence, () => this.#drop());
      // Two pages must not push each other off a seat for ever.
      if (message.closed) this.#retry = message.displaced ? Infinity : retryDelayWhenTurnedAway;
      this.#hear(message);
    };
    this.#connection = dial(this.language, hear, () => this.#drop());
    this.#after(longestSilence, () => this.#drop());
  }

  /** @param {object} message */
  send(message) {
    this.#connection?.send(JSON.stringify(message));
  }

  #drop() {
    if (this.#connection) {
      const trouble = this.#heard ? null : this.#connection.trouble();
      this.#connection.close();
      this.#connection = null;
      this.#lose(trouble);
    }
    clearTimeout(this.#timer);
    if (this.#retry !== Infinity) this.#after(this.#retry, () => this.reopen());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
