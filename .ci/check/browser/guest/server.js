import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// The real server, on loopback.
export class Server {
  #data = mkdtempSync(join(tmpdir(), "madang-rooms-"));
  #process;

  // A second start takes the same data, at a new port.
  async start() {
    const flags = ["--listen", "127.0.0.1:0", "--data", this.#data, "--hurried", "--log", "error"];
    this.#process = spawn(process.env.SERVER, flags, { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.url = line.replace("listening on ", "");
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }

  async ask(method, route, body, token) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${this.url}/api/rooms${route}`, { method, headers, body: JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${method} ${route}: ${answer.error}`);
    return answer;
  }

  // open makes a room, and gives its owner's hand.
  async open(opening) {
    const { code, token } = await this.ask("POST", "", opening);
    const ask = (method, route = "", body = undefined) => this.ask(method, `/${code}${route}`, body, token);
    const view = () => ask("GET");
    const order = async (route, more) => ask("POST", route, { revision: (await view()).revision, ...more });
    async function act(...actions) {
      for (const action of actions) await order("/actions", { action });
    }
    return { code, ask, view, order, act, moves: async () => (await view()).moves };
  }
}
