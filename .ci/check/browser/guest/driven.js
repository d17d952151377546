import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { doubleTapTime, until } from "../phone.js";
import * as drivers from "./drivers.js";
import { offered } from "./guest.js";

// middleOf runs in the page. It finds the first control that is shown, with a name if one is given.
function middleOf(selector, name) {
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
  const control = [...document.querySelectorAll(selector)]
    .find((control) => control.getClientRects().length > 0 && !control.disabled && (!name || nameOf(control) === name));
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

// A phone in WebKit or Firefox: a narrow window, with a mouse for a finger.
export class Driven {
  #driver;
  #lastTap = 0;

  static async launch(browser) {
    const phone = new Driven();
    phone.#driver = await drivers[browser]();
    await phone.#driver.send("resize", { width: 450, height: 800 });
    return phone;
  }

  close() {
    return this.#driver.close();
  }

  async open(url) {
    await this.#driver.send("open", { url });
    await this.#listen();
  }

  async reload() {
    await this.#driver.send("reload");
    await this.#listen();
  }

  // run calls a function in the page.
  run(script, ...args) {
    return this.#driver.send("run", { script: `return (${script})(...arguments)`, args });
  }

  complaints() {
    return this.run(() => JSON.parse(document.documentElement.dataset.errors ?? "[]"));
  }

  screen() {
    return this.run(() => document.body.dataset.screen);
  }

  texts() {
    return this.run(() => document.body.innerText);
  }

  async photograph(path) {
    writeFileSync(path, await this.#driver.send("photograph"), "base64");
  }

  async sees(text) {
    await until(`"${text}"`, async () => (await this.texts()).includes(text)).catch(async (error) => {
      throw new Error(`${error.message} in ${JSON.stringify(await this.texts())}`);
    });
  }

  async type(text) {
    await this.#tap(await until("a field", () => this.run(middleOf, "input")));
    await this.run(() => document.activeElement.select());
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    await this.#driver.send("perform", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async press(...names) {
    for (const name of names) {
      await this.#waitOutDoubleTap();
      await this.#tap(await until(`the button "${name}"`, () => this.run(middleOf, "button:not([aria-disabled])", name)));
    }
  }

  async playOffer(selector = offered) {
    await this.#waitOutDoubleTap();
    const at = await this.run(middleOf, selector);
    if (at) await this.#tap(at);
  }

  #waitOutDoubleTap() {
    return pause(Math.max(0, this.#lastTap + doubleTapTime - Date.now()));
  }

  async #tap(at) {
    const actions = [{ type: "pointerMove", ...at }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.#driver.send("perform", { actions: [{ type: "pointer", id: "finger", actions }] });
    this.#lastTap = Date.now();
  }

  // The errors are kept in the document, since Firefox gives each script a window of its own.
  #listen() {
    return this.run(() => {
      const errors = [];
      function note(error) {
        errors.push(String(error.message ?? error.reason));
        document.documentElement.dataset.errors = JSON.stringify(errors);
      }
      window.addEventListener("error", note);
      window.addEventListener("unhandledrejection", note);
    });
  }
}
