// One phone's Wi-Fi: a relay on loopback that can fail in the ways that a classroom's does.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  #server = createServer((phone) => this.#relay(phone));
  #sockets = new Set();
  #port = 0;
  #down = false;
  // While true, what the host says is lost, and what the phone says still arrives.
  deaf = false;
  // Milliseconds, for what the host says.
  delay = 0;

  static async to(link) {
    const network = new Network();
    // A link through a broker names it last.
    const port = /(?<=127\.0\.0\.1:)\d+(?!.*127\.0\.0\.1)/;
    network.#port = Number(link.match(port)[0]);
    await once(network.#server.listen(0, "127.0.0.1"), "listening");
    network.link = link.replace(port, network.#server.address().port);
    return network;
  }

  #relay(phone) {
    if (this.#down) return phone.destroy();
    const host = connect(this.#port, "127.0.0.1");
    phone.pipe(host);
    const later = (work) => (this.delay > 0 ? setTimeout(work, this.delay) : work());
    host.on("data", (data) => this.deaf || later(() => phone.write(data)));
    host.on("end", () => later(() => phone.end()));
    for (const socket of [phone, host]) {
      this.#sockets.add(socket);
      socket.on("error", () => [phone, host].forEach((each) => each.destroy()));
      socket.on("close", () => this.#sockets.delete(socket));
    }
  }

  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#down = this.deaf = false;
  }

  close() {
    this.cut();
    this.#server.close();
  }
}
