// WebKit and Firefox as Debian ships them, which Playwright cannot drive. Each driver takes WebDriver's commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../phone.js";

// The commands that the phones use, by their path in WebDriver their name in Firefox's Marionette, and any other method than POST.
const commands = {
  open: ["url", "Navigate"],
  reload: ["refresh", "Refresh"],
  run: ["execute/sync", "ExecuteScript"],
  perform: ["actions", "PerformActions"],
  photograph: ["screenshot", "TakeScreenshot", "GET"],
  resize: ["window/rect", "SetWindowRect"],
};

// start runs a program with a home of its own, in a group of processes that stop ends.
function start(home, program, ...flags) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, LANG: "C.UTF-8", LANGUAGE: "en" };
  const child = spawn(program, flags, { env, detached: true, stdio: "ignore" });
  return async function stop() {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, maxRetries: 10 });
  };
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "madang-webkit-"));
  const stop = start(home, "xvfb-run", "--auto-servernum", "--server-args=-screen 0 800x900x24",
    `--auth-file=${join(home, "xauth")}`, "WebKitWebDriver", `--port=${port}`);
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit's driver", () => ask("GET", "status").catch(() => false));
  const { sessionId } = await ask("POST", "session", { capabilities: {} });
  return {
    send(command, body = {}) {
      const [path, , method = "POST"] = commands[command];
      return ask(method, `session/${sessionId}/${path}`, method === "POST" ? body : undefined);
    },
    close: () => ask("DELETE", `session/${sessionId}`).finally(stop),
  };
}

// With no names looked up, Firefox reaches nothing but the addresses that a test gives it.
const preferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
`;

export async function firefox() {
  const home = mkdtempSync(join(tmpdir(), "madang-firefox-"));
  writeFileSync(join(home, "user.js"), preferences);
  const stop = start(home, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home);
  const portFile = join(home, "MarionetteActivePort");
  const port = await until("Firefox", () => existsSync(portFile) && Number(readFileSync(portFile, "utf8")));
  const socket = connect(port, "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  // A message is its length in bytes, a colon, and JSON.
  async function receive() {
    for (;;) {
      const begin = unread.indexOf(":") + 1;
      const end = begin + Number(unread.subarray(0, begin - 1));
      if (begin > 0 && unread.length >= end) {
        const message = JSON.parse(unread.subarray(begin, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  }
  async function ask(name, body) {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`Firefox, ${name}: ${error.error}: ${error.message}`);
    return result?.value;
  }
  await receive(); // its greeting
  await ask("NewSession", {});
  return {
    send: (command, body = {}) => ask(commands[command][1], body),
    close() {
      socket.destroy();
      return stop();
    },
  };
}
