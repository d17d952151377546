// The address, the loading page, and what the site asks of the device. The phone is an
// iPad by its name, which is a Mac's; the engine is still Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { home, stored, visit } from "./visit.js";

const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";
const { host, phone } = await visit({ deviceScaleFactor: 1, userAgent, serviceWorkers: "block" });
const advice = phone.page.getByText("Add to Home Screen");
const open = (address) => phone.open(host.url + address);

test("Safari's users are told once about the home screen", async () => {
  await open("");
  await advice.waitFor();
  await phone.page.getByRole("button", { name: "OK" }).tap();
  await advice.waitFor({ state: "hidden" });
  await phone.reload();
  await phone.sees(home);
  assert.equal(await advice.count(), 0);
});

test("a touch screen is not shown the keyboard's help, whatever its name", async () => {
  await phone.press("Snake", "How to play");
  await phone.find("OK");
  assert.doesNotMatch(await phone.texts(), /Keyboard/);
});

test("lasting storage is asked for, and the screen is kept on only during play", async () => {
  await open("");
  await phone.page.evaluate(() => {
    window.locks = 0;
    navigator.storage.persist = async () => (window.asked = true);
    navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });
  });
  await phone.press("Against the computer", "Start");
  await phone.page.waitForFunction(() => window.asked && locks === 1);
  await phone.press("Back");
  await phone.page.waitForFunction(() => locks === 0);
});

test("wrong parameters are ignored", async () => {
  for (const address of ["?lang=fr&seed=-1&game=chess", "?lang=&seed=18446744073709551616&game=--version&game=snake"]) {
    await open(address);
    await phone.sees(home);
  }
});

test("?lang=ko-KR holds until a language is chosen, and that wins on reload", async () => {
  for (const choice of ["기기 설정", "English"]) {
    await open("?lang=ko-KR");
    await phone.press("설정", choice);
    await phone.sees("Language");
    await phone.reload();
    await phone.sees(home);
  }
  await open("?lang=ko-KR");
  await phone.sees(home);
});

test("the loading page has the stored language and theme", async () => {
  await phone.store(host.url, { "settings.json": stored({ language: "ko", theme: "dark" }) });
  let finish;
  host.halfway = new Promise((resolve) => (finish = resolve));
  await phone.page.goto(host.url);
  await phone.page.getByText("놀이판을 펴고 있어요").waitFor();
  const colours = await phone.page.evaluate(() =>
    [getComputedStyle(cover).backgroundColor, document.querySelector("meta[name=theme-color]").content]);
  assert.deepEqual(colours, ["rgb(23, 26, 33)", "#171A21"]);
  finish();
  await phone.started();
});
