import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { home, threeMarks, visit } from "./visit.js";

const { host, phone, start } = await visit({ deviceScaleFactor: 1 });
const dialog = phone.page.getByRole("dialog");
const opened = () => phone.sees("/ 3");
let link;

// Opens the sheet in a browser that a script has altered.
async function share(alter = () => {}) {
  await start("?game=tictactoe", { "tictactoe.save.json": threeMarks });
  await phone.page.evaluate(alter);
  await phone.press("Menu", "Share this game");
}

function refuseClipboard() {
  navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

function removeClipboard() {
  delete Navigator.prototype.clipboard;
}

test("what is copied is a short link", async () => {
  await share();
  await phone.press("Copy a link");
  await phone.sees("Copied");
  link = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link.replace(host.url, ""), /^#madang1z[a-z0-9]{1,120}$/);
});

test("the link opens the game once, over the home screen", async () => {
  await start(link.replace(host.url, ""));
  await opened();
  await phone.back();
  await phone.sees(home);
  assert.equal(phone.page.url(), host.url);
});

test("the link opens in a page that is running, and from the clipboard", async () => {
  await start();
  await phone.page.goto(link);
  await opened();
  await phone.back();
  await phone.press("Join", "Paste");
  await opened();
});

test("a link that was cut says so, and a stranger's fragment is ignored", async () => {
  await start(link.slice(host.url.length, -12));
  await phone.sees("cut short");
  await start("#_=_");
  await phone.sees(home);
});

for (const alter of [refuseClipboard, removeClipboard]) {
  test(`${alter.name}: the link is shown to copy, and there is a field to paste into`, async () => {
    await share(alter);
    await phone.press("Copy a link");
    assert.equal(await dialog.getByRole("textbox").inputValue(), link);
    assert.doesNotMatch(await phone.texts(), /Copied/);
    await phone.back();
    await dialog.waitFor({ state: "hidden" });
    await phone.press("Back", "Join", "Paste");
    await dialog.getByRole("textbox").pressSequentially(`Look: ${link}`);
    await dialog.getByRole("button", { name: "Open" }).tap();
    await opened();
  });
}

test("the system's share sheet is offered only where there is one", async () => {
  await share(() => void (navigator.share = undefined));
  await phone.find("Copy a link");
  assert.doesNotMatch(await phone.texts(), /Send a link/);
  await share(() => void (navigator.share = async ({ url }) => (window.sent = [url, navigator.userActivation.isActive])));
  await phone.press("Send a link");
  assert.deepEqual(await (await phone.page.waitForFunction(() => window.sent)).jsonValue(), [link, true]);
});

test("a saved file opens, again and again, from an input that is in the document", async () => {
  await share();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save as a file")]);
  assert.match(download.suggestedFilename(), /^madang-tictactoe-.*\.json$/);
  const file = { name: "game.json", mimeType: "application/json", buffer: readFileSync(await download.path()) };
  await phone.press("OK");
  for (let times = 0; times < 2; times++) {
    await phone.press("Back", "Join");
    const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("From a file")]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles(file);
    await opened();
  }
});
