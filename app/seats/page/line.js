// The connection to the host. It comes back by itself.

/** @import { Message } from "./messages.js" */

// The host speaks every two seconds.
const longestSilence = 5000;
const retryDelay = 1000;
const retryDelayWhenTurnedAway = 10000;

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retry = retryDelay;
  #hear;
  #lose;
  language;

  /**
   * @param {string} language
   * @param {(message: Message) => void} hear
   * @param {() => void} lose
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
    this.#drop();
    const socket = new WebSocket(`ws://${location.host}${location.pathname}?lang=${this.language}`);
    this.#socket = socket;
    socket.onclose = () => this.#drop();
    socket.onmessage = (/** @type {MessageEvent<string>} */ event) => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      this.#after(longestSilence, () => this.#drop());
      // Two pages must not push each other off a seat for ever.
      if (message.closed) this.#retry = message.displaced ? Infinity : retryDelayWhenTurnedAway;
      this.#hear(message);
    };
    this.#after(longestSilence, () => this.#drop());
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
      this.#lose();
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
