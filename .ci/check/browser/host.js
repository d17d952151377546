import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { once } from "node:events";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".png": "image/png", ".txt": "text/plain" };
const path = "/some/where/";

// The plainest static host: no compression, no cache headers, and not at the root.
export class Host {
  files = new Map();
  bytesSent = 0;
  online = true;
  // A large file stops halfway until this settles.
  halfway = Promise.resolve();

  static async serve(folder) {
    const host = new Host();
    for (const name of readdirSync(folder)) host.files.set(name, readFileSync(join(folder, name)));
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.server.address().port}${path}`;
    return host;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #answer(request, response) {
    if (!this.online) return response.destroy();
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(path.length) || "index.html";
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const body = pathname.startsWith(path) && this.files.get(name);
    if (!body) return response.writeHead(404).end();
    this.bytesSent += body.length;
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    const half = body.length >> 1;
    response.write(body.subarray(0, half));
    if (half > 1e6) await this.halfway;
    response.end(body.subarray(half));
  }
}
