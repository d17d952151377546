import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { until } from "../phone.js";
import { insecureHost } from "./guest.js";

const prefix = "/some/where";

// What lies between a phone and the server: a path prefix, and the faults of a home network.
export class Proxy {
  online = true;
  // The next answer to a POST is lost, after the server has acted on it.
  losesAnswer = false;
  // Every request that came, with its answer's status and size as far as they have arrived.
  requests = [];
  #streams = new Set();
  #held;

  static async before(server) {
    const proxy = new Proxy();
    proxy.listener = createServer((request, response) => proxy.#pass(server, request, response));
    await once(proxy.listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://${insecureHost}:${proxy.listener.address().port}${prefix}`;
    return proxy;
  }

  // A browser fetches the icon and the pictures when it likes. Only the stream of events stays open.
  settled() {
    return until("every answer", () => this.requests.every(({ url, isOpen }) => !isOpen || url.endsWith("/events")));
  }

  // The open streams carry nothing more, and are not closed.
  silence() {
    for (const stream of this.#streams) stream.unpipe();
  }

  // Answers to a POST wait, until the function that this returns is called.
  holdAnswers() {
    let release;
    this.#held = new Promise((released) => (release = released));
    return release;
  }

  cut() {
    this.online = false;
    this.listener.closeAllConnections();
  }

  close() {
    this.listener.close();
    this.cut();
  }

  #pass(server, request, response) {
    if (!this.online) return response.destroy();
    const { method, url, headers } = request;
    const noted = { method, url, bytes: 0, status: null, isOpen: true };
    this.requests.push(noted);
    response.on("close", () => (noted.isOpen = false));
    if (!url.startsWith(prefix)) {
      noted.status = 404;
      return response.writeHead(404).end();
    }
    const onward = forward(server.url + url.slice(prefix.length), { method, headers, agent: false }, async (answer) => {
      noted.status = answer.statusCode;
      answer.on("error", () => response.destroy());
      if (method === "POST") await this.#held;
      if (method === "POST" && this.losesAnswer) {
        this.losesAnswer = false;
        return response.writeHead(502).end();
      }
      response.writeHead(answer.statusCode, answer.headers);
      answer.on("data", (chunk) => (noted.bytes += chunk.length));
      answer.pipe(response);
      this.#streams.add(answer);
      answer.on("close", () => this.#streams.delete(answer));
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  }
}
