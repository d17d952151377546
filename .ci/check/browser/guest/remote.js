// One phone, driven by the end-to-end tests of the app, in the browser that the argument names. Each line
// of input is an order, as a JSON array of its name and arguments, and gets one line in answer.
import { createInterface } from "node:readline";
import { until } from "../phone.js";
import { claim, comeIn, join, launch, playBig, takeSide } from "./steps.js";

const phone = await launch(process.argv[2] ?? "chromium");

const orders = {
  comeIn: (link, name) => comeIn(phone, link, name),
  takeSide: (side) => takeSide(phone, side),
  join: (link, name, side) => join(phone, link, name, side),
  claim: (link, name) => claim(phone, link, name),
  open: (link) => phone.open(link),
  sees: (text) => phone.sees(text),
  loses: (text) => until(`"${text}" to go`, async () => !(await phone.texts()).includes(text)),
  photograph: (path) => phone.photograph(path),
  reload: () => phone.reload(),
  play: () => playBig(phone),
  tapIfOffered: (name) => phone.playOffer(`button[aria-label="${name}"]:not([aria-disabled])`),
  // press is Chromium's alone, and answers with the time of the tap, in milliseconds since 1970.
  async press(name) {
    await phone.page.locator(`button[aria-label="${name}"]:not([aria-disabled])`).waitFor();
    await phone.page.evaluate(() => {
      window.tapped = new Promise((heard) =>
        addEventListener("click", (tap) => heard(Date.now() - (performance.now() - tap.timeStamp)), { once: true, capture: true }));
    });
    await phone.press(name);
    return phone.page.evaluate(() => tapped);
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...details] = JSON.parse(line);
  const answer = await orders[name](...details)
    .then((time) => ({ time: typeof time === "number" ? time : undefined }), (error) => ({ error: error.message }));
  console.log(JSON.stringify({ error: (await phone.complaints()).join("\n"), ...answer }));
}
await phone.close();
