import { Phone, until } from "../phone.js";

// Loopback is a secure context and a home network is not, so the tests reach loopback by this name.
export const insecureHost = "madang.test";

export const offered = "#table button:not([aria-disabled], .cheer)";

// A phone on the guest page, which finds its controls as a screen reader does.
export class Guest extends Phone {
  static async launch(options = {}) {
    const args = ["--no-proxy-server", `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`];
    const guest = await super.launch({ args, deviceScaleFactor: 1, permissions: [], reducedMotion: "reduce", ...options });
    await guest.context.addInitScript(() => {
      window.felt = { buzzes: 0, notes: 0 };
      navigator.vibrate = () => felt.buzzes++;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        felt.notes++;
        start.call(this, time);
      };
    });
    return guest;
  }

  // A request that fails is the page's to deal with.
  complaints() {
    return this.errors.splice(0).filter((line) => !line.startsWith("Failed to load resource"));
  }

  started() {}

  texts() {
    return this.page.locator("body").innerText();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async middleOf(control) {
    const box = await until("the control's place", () => control.scrollIntoViewIfNeeded().then(
      () => control.boundingBox(),
      (error) => error.message.includes("not attached") ? undefined : Promise.reject(error))); // the page drew it anew
    const { width, height } = this.page.viewportSize();
    return [(box.x + box.width / 2) / width, (box.y + box.height / 2) / height];
  }

  async press(...names) {
    for (const name of names) await this.tap(await this.middleOf(this.button(name)));
  }

  type(text) {
    return this.page.getByRole("textbox").fill(text);
  }

  screen() {
    return this.page.locator("body").getAttribute("data-screen");
  }

  close() {
    return this.context.close();
  }

  async photograph(path) {
    await this.page.screenshot({ path });
  }

  offers() {
    return this.page.locator(offered).count();
  }

  // firstOffer gives the middle of the first thing that can be pressed, if anything can.
  firstOffer(selector) {
    return this.page.evaluate((selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box && [(box.x + box.width / 2) / innerWidth, (box.y + box.height / 2) / innerHeight];
    }, selector);
  }

  // playOffer taps the first thing offered, and waits for the page to take it.
  async playOffer(selector = offered) {
    const at = await this.firstOffer(selector);
    if (!at) return;
    await this.page.evaluate(() => {
      window.tapped = new Promise((heard) => addEventListener("click", heard, { once: true, capture: true })).then(() => true);
    });
    await this.tap(at);
    await this.page.evaluate(() => tapped);
  }

  felt() {
    return this.page.evaluate(() => felt);
  }
}
