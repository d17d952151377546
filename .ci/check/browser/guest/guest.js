import { Phone, until } from "../phone.js";

// Loopback is a secure context and a home network is not, so the tests reach loopback by this name.
export const insecureHost = "madang.test";

const offered = "#table button:not([aria-disabled])";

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
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    const { width, height } = this.page.viewportSize();
    return [(box.x + box.width / 2) / width, (box.y + box.height / 2) / height];
  }

  async press(...names) {
    for (const name of names) await this.tap(await this.middleOf(this.button(name)));
  }

  async join(link, name, side) {
    await this.open(link);
    await this.page.getByRole("textbox").fill(name);
    await this.press(side);
    await this.page.locator("#board").waitFor();
  }

  offers() {
    return this.page.locator(offered).count();
  }

  // firstOffer gives the middle of the first thing that can be pressed, if anything can.
  firstOffer() {
    return this.page.evaluate((offered) => {
      const box = document.querySelector(offered)?.getBoundingClientRect();
      return box && [(box.x + box.width / 2) / innerWidth, (box.y + box.height / 2) / innerHeight];
    }, offered);
  }

  // playOffer taps the first thing offered, and waits for the page to take it.
  async playOffer() {
    const at = await this.firstOffer();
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

// playUntil has the guests take whatever they are offered.
export const playUntil = (what, guests, condition) => until(what, condition, async () => {
  for (const guest of guests) await guest.playOffer();
});
