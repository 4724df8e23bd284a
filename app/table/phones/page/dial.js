// One attempt to reach a host that serves this page itself. The web app's site has its own, in app/web/broker.

/** @type {import("./messages.js").Dial} */
export function dial(languages, hear, lose) {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}?lang=${languages}`);
  let opened = false;
  socket.onopen = () => (opened = true);
  socket.onclose = lose;
  socket.onmessage = (/** @type {MessageEvent<string>} */ event) => hear(event.data);
  return {
    trouble: () => (opened ? "silent" : "blocked"),
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
