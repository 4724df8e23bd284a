// A static host for the built site: on loopback, below a sub-path, and with no header but a file's type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const builtSite = fileURLToPath(new URL("../../build-web/site", import.meta.url));
const prefix = "/club/croupier/";
const types = {
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export class Site {
  folder = builtSite;
  online = true;
  requests = [];
  // Files that the publisher has changed.
  edited = {};
  // Called before each answer. A test can make it wait, or throw for a 404.
  gate = async () => {};

  static async serve(folder = builtSite) {
    const site = Object.assign(new Site(), { folder });
    site.server = createServer((request, response) => site.#answer(request, response)).listen(0, "127.0.0.1");
    await once(site.server, "listening");
    site.url = `http://127.0.0.1:${site.server.address().port}${prefix}`;
    return site;
  }

  async #answer(request, response) {
    if (!this.online) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.url);
    const file = pathname.replace(/\/$/, "/index.html").slice(prefix.length);
    this.requests.push(file);
    try {
      if (!pathname.startsWith(prefix)) throw new Error("outside the site");
      await this.gate(file);
      const body = this.edited[file] ?? (await readFile(join(this.folder, file)));
      response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
