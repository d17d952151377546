// One phone, driven by the end-to-end tests of the app. Each line of input is an
// order, as a JSON array of its name and arguments, and gets one line in answer.
import { createInterface } from "node:readline";
import { Guest } from "./guest.js";

const guest = await Guest.launch();

const orders = {
  join: (link, name, side) => guest.join(link, name, new RegExp(`^${side}`)),
  sees: (text) => guest.sees(text),
  reload: () => guest.reload(),
  play: () => guest.playOffer(),
  // press answers with the time of the tap, in milliseconds since 1970.
  async press(name) {
    await guest.page.locator(`button[aria-label="${name}"]:not([aria-disabled])`).waitFor();
    await guest.page.evaluate(() => {
      window.tapped = new Promise((heard) =>
        addEventListener("click", (tap) => heard(Date.now() - (performance.now() - tap.timeStamp)), { once: true, capture: true }));
    });
    await guest.press(name);
    return guest.page.evaluate(() => tapped);
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...details] = JSON.parse(line);
  const answer = await orders[name](...details).then((time) => ({ time }), (error) => ({ error: error.message }));
  console.log(JSON.stringify({ error: guest.complaints().join("\n"), ...answer }));
}
await guest.context.close();
