import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

const patience = Number(process.env.PATIENCE ?? 120_000);
export const doubleTapTime = 560;
const android = "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36";
// The monkey may type anything for a server's address.
const loopbackOnly = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
// Go's log goes to console.log, and all else that Go prints is a complaint too.
const isComplaint = (line) => line.type() === "error" || line.location().url.endsWith("wasm_exec.js");

// until repeats an action until a condition holds, and returns what the condition gave.
export async function until(what, condition, action = () => {}) {
  for (const deadline = Date.now() + patience; ; await pause(50)) {
    const result = await condition();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await action();
  }
}

export const middle = (part) => [part.x + part.width / 2, part.y + part.height / 2];

// Headless Chromium with a phone's screen, driven by real touch events.
// Points are [x, y], as shares of the screen.
export class Phone {
  errors = [];
  #fingers = new Map();
  #lastTap = { at: [0, 0], time: 0 };

  static async launch(options = {}) {
    const phone = new this();
    // A temporary profile, because a private window installs no site.
    phone.context = await chromium.launchPersistentContext("", {
      executablePath: process.env.CHROMIUM, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...loopbackOnly],
      viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true, locale: "en-GB",
      userAgent: android, permissions: ["clipboard-read", "clipboard-write"], ...options,
    });
    phone.context.setDefaultTimeout(patience);
    phone.page = phone.context.pages()[0];
    phone.page.on("pageerror", (error) => phone.errors.push(error.stack || String(error)));
    phone.page.on("console", (line) => isComplaint(line) && phone.errors.push(line.text()));
    phone.devTools = await phone.context.newCDPSession(phone.page);
    return phone;
  }

  async open(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return this.page.locator("#cover.lifted").waitFor({ state: "attached" });
  }

  // What the top screen holds, once the app has dealt with all input so far.
  async parts() {
    const described = this.page.evaluate(() => new Promise(madang.describe));
    const stuck = pause(patience, null, { ref: false }).then(() => Promise.reject(new Error(`The app does not answer: ${this.errors}`)));
    return JSON.parse(await Promise.race([described, stuck]));
  }

  async texts() {
    return (await this.parts()).map((part) => part.name).join("\n");
  }

  async sees(text) {
    let texts;
    await until(`"${text}"`, async () => (texts = await this.texts()).includes(text)).catch((error) => {
      throw new Error(`${error.message} in ${JSON.stringify(texts)}`);
    });
  }

  // find scrolls a control into view. A name may be a pattern, or anything else with a test.
  async find(name, index = 0) {
    const matches = (part) => part.role !== "text" && (name.test?.(part.name, part) ?? part.name === name);
    let parts, before;
    return until(`the control "${name}"`, async () => {
      parts = await this.parts();
      const part = parts.filter(matches).at(index);
      const scroll = part?.scroll;
      if (!scroll) return part;
      const [, y] = middle(part);
      const isStill = y === before; // a list may coast after a swipe
      before = y;
      if (!isStill) return undefined;
      if (y > scroll.y + 0.02 && y < scroll.y + scroll.height - 0.02) return part;
      const [x, centre] = middle(scroll);
      const reach = Math.sign(centre - y) * scroll.height * 0.3;
      await this.swipe([x, centre - reach], [x, centre + reach]);
    }).catch((error) => {
      throw new Error(`${error.message} among ${JSON.stringify(parts?.map((part) => part.name))}`);
    });
  }

  async press(...names) {
    for (const name of names) await this.tap(middle(await this.find(name)));
  }

  // A tap is meant on its own, so it waits until it cannot be the second of a double tap.
  async tap(at) {
    await this.waitOutDoubleTap(at);
    await Promise.all([this.down(0, at), this.up(0)]);
    this.#lastTap = { at, time: Date.now() };
  }

  async click(name) {
    const at = middle(await this.find(name));
    await this.waitOutDoubleTap(at);
    const { x, y } = this.#pixels(at);
    await this.page.mouse.click(x, y);
    await this.parts();
    this.#lastTap = { at, time: Date.now() };
  }

  async waitOutDoubleTap([x, y]) {
    const { at, time } = this.#lastTap;
    if (Math.hypot(x - at[0], y - at[1]) < 0.12) await pause(Math.max(0, time + doubleTapTime - Date.now()));
  }

  // The last step is short, so that a list does not coast on.
  async swipe([x, y], [endX, endY]) {
    await this.waitOutDoubleTap([x, y]);
    await this.down(0, [x, y]);
    for (const way of [0.3, 0.6, 0.995, 1]) await this.move(0, [x + (endX - x) * way, y + (endY - y) * way]);
    await this.up(0);
  }

  down(finger, at) {
    this.#fingers.set(finger, at);
    return this.#touch("touchStart", this.#fingers);
  }

  move(finger, at) {
    this.#fingers.set(finger, at);
    return this.#touch("touchMove", this.#fingers);
  }

  up(finger) {
    const lifted = [[finger, this.#fingers.get(finger)]];
    this.#fingers.delete(finger);
    return this.#touch("touchEnd", lifted);
  }

  // As when the system takes a gesture over.
  cancelTouches() {
    this.#fingers.clear();
    return this.#touch("touchCancel", []);
  }

  isDown(finger) {
    return this.#fingers.has(finger);
  }

  back() {
    return this.page.evaluate(() => new Promise((moved) => {
      addEventListener("popstate", () => moved(), { once: true });
      history.back();
    }));
  }

  rotate() {
    const { width, height } = this.page.viewportSize();
    return this.page.setViewportSize({ width: height, height: width });
  }

  // A headless page is never really hidden, so this stands in for switching to
  // another app and back. It returns the names that the app saved as it was left.
  switchApps() {
    return this.page.evaluate(() => {
      const saved = [];
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        saved.push(key);
        setItem.call(this, key, text);
      };
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        Storage.prototype.setItem = setItem;
      }
      return saved;
    });
  }

  // The app's files in localStorage, by name.
  files() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("madang/", ""), text])));
  }

  // store replaces the app's files, from a page of the site where the app does not run.
  async store(site, files = {}) {
    await this.page.goto(`${site}font-license.txt`);
    await this.page.evaluate((files) => {
      localStorage.clear();
      for (const [name, text] of Object.entries(files)) localStorage.setItem(`madang/${name}`, text);
    }, files);
  }

  async moves(game) {
    return JSON.parse((await this.files())[`${game}.save.json`] ?? "{}").moves ?? [];
  }

  #pixels([x, y]) {
    const { width, height } = this.page.viewportSize();
    return { x: x * width, y: y * height };
  }

  #touch(type, fingers) {
    const touchPoints = [...fingers].map(([id, at]) => ({ id, ...this.#pixels(at) }));
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
