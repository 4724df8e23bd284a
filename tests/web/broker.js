// A real Mosquitto, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { eventually } from "../browser/phone.js";
import { newFolder } from "./desktop.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Broker {
  static async start() {
    const broker = Object.assign(new Broker(), { port: await freePort(), file: join(newFolder(), "broker.conf") });
    broker.url = `ws://127.0.0.1:${broker.port}`;
    await broker.run();
    return broker;
  }

  async run(moreSettings = "") {
    const settings = readFileSync(new URL("../../packaging/broker/local.conf", import.meta.url), "utf8");
    writeFileSync(this.file, settings.replaceAll("@port@", this.port) + moreSettings);
    this.process = spawn("mosquitto", ["-c", this.file], { stdio: ["ignore", "ignore", "inherit"] });
    await eventually(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect").finally(() => socket.destroy());
    }, undefined);
  }

  async kill(signal = "SIGTERM") {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }
}
