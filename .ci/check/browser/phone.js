import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

export const screen = { width: 360, height: 640 };
const patience = 120_000;

// until repeats an action until a condition holds.
export async function until(what, condition, action = () => {}) {
  for (const deadline = Date.now() + patience; !(await condition()); await pause(200)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await action();
  }
}

// Headless Chromium with a phone's screen, driven by real touch events.
// Points are [x, y], as shares of the screen.
export class Phone {
  errors = [];

  static async launch(executablePath) {
    const phone = new Phone();
    // A temporary profile, because a private window installs no site.
    phone.context = await chromium.launchPersistentContext("", {
      executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
      viewport: screen, deviceScaleFactor: 2, isMobile: true, hasTouch: true, locale: "en-GB",
      userAgent: "Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    phone.context.setDefaultTimeout(patience);
    phone.page = phone.context.pages()[0];
    phone.page.on("pageerror", (error) => phone.errors.push(error.message));
    phone.page.on("console", (line) => /^(panic|fatal error)/.test(line.text()) && phone.errors.push(line.text()));
    phone.devTools = await phone.context.newCDPSession(phone.page);
    return phone;
  }

  async open(url) {
    await this.page.goto(url);
    await this.started();
  }

  started() {
    return this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  async tap(at) {
    await this.#touch("touchStart", at);
    await this.#touch("touchEnd");
  }

  async swipe([x, y], [endX, endY]) {
    await this.#touch("touchStart", [x, y]);
    for (const way of [0.25, 0.5, 0.75, 1]) await this.#touch("touchMove", [x + (endX - x) * way, y + (endY - y) * way]);
    await this.#touch("touchEnd");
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
      }
      Storage.prototype.setItem = setItem;
      return saved;
    });
  }

  // The app's files in localStorage, by name.
  files() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("madang/", ""), text])));
  }

  async moves(game) {
    return JSON.parse((await this.files())[`${game}.save.json`] ?? "{}").moves ?? [];
  }

  #touch(type, at) {
    const touchPoints = at ? [{ x: at[0] * screen.width, y: at[1] * screen.height }] : [];
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
