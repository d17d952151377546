// What is drawn: marks, places, a series, typed text, both languages, and every size of phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { evening, tictactoe, yutnori } from "./evening.js";
import { comeIn, join } from "./steps.js";

const { guest, open } = await evening();
const { page } = guest;
const markup = "<img src=x onerror=alert(1)>";

test("marks are drawn, named before the move and shouted after it", async () => {
  const rules = { pieces: 4, marks: "pit=1,twin=2,jump=3-23" };
  const room = await open(yutnori({ realSticks: true, rules, missions: [{ at: 4, ready: "song" }] }));
  await join(guest, room.link, "Mina", "Blue");
  await guest.button("Do").waitFor();
  for (const kind of ["pit", "twin", "jump", "mission"]) assert.equal(await page.locator(`.mark.${kind}`).count(), 1);
  await guest.press("Do", "Do · 1 step · pit · station 1");
  await guest.sees("Splash!");
  await room.act("gae", "gae:w-2");
  await page.getByRole("img", { name: "Red: 2 waiting, 0 finished, on station 2, station 2" }).waitFor();
  await guest.press("Yut", "Geol", "Geol · 3 steps · jump · station 3");
  await page.getByRole("img", { name: "Blue: 3 waiting, 0 finished, on station 23" }).waitFor();
  await guest.press("New piece", "Yut · 4 steps · mission · Sing a line of a song · station 4");
  await page.locator(".task", { hasText: "Sing a line of a song" }).waitFor();
});

test("a long mission at the end of a jump is shown whole, upright and on its side", async () => {
  const text = "Sing the whole of your favourite song, standing on one leg, with your eyes shut!";
  const options = { realSticks: true, rules: { pieces: 4, marks: "jump=3-23" }, missions: [{ at: 23, text }] };
  const room = await open(yutnori(options));
  await join(guest, room.link, "Mina", "Blue");
  await guest.press("Yut", "Geol", `Geol · 3 steps · jump · ${text} · station 3`);
  await page.locator(".task", { hasText: text }).waitFor();
  for (const [width, height] of [[640, 320], [320, 520], [360, 640]]) {
    await page.setViewportSize({ width, height });
    const [note, button] = await Promise.all(["#note", "#controls .main"].map((part) => page.locator(part).boundingBox()));
    assert.ok(note.y + note.height <= button.y && button.y + button.height <= height, `at ${width}×${height}`);
    assert.ok(await page.locator("#note").evaluate((note) => note.scrollHeight <= note.clientHeight));
  }
});

test("places end on a podium, and a series with its champion", async () => {
  const lap = ["mo", "mo", "mo", "gae", "mo:w-5", "mo:5-10", "mo:10-29", "gae:29-f"];
  const options = { realSticks: true, rules: { pieces: 1, places: true }, sides: [{}, {}, {}], series: { bestOf: 3, wins: [1, 0, 0, 0] } };
  const room = await open(yutnori(options, lap));
  await join(guest, room.link, "Mina", "Green");
  await guest.sees("Red to play");
  await guest.sees("Best of 3, game 2");
  await room.act(...lap);
  await guest.sees("Champion: Blue");
  await guest.sees("2 won");
  assert.deepEqual(await page.locator(".podium li").allTextContents(), ["1stBlue", "2ndRed", "3rdMina"]);
});

test("names and missions are text", async () => {
  const options = { realSticks: true, sides: [{ name: markup }, { members: [markup] }], missions: [{ at: 1, text: markup }] };
  const room = await open(yutnori(options));
  await comeIn(guest, room.link, markup);
  await room.ask("POST", "/people/1/seat", { seat: 0 });
  await guest.sees(`Your turn, ${markup}!`);
  await guest.press("Do", /mission/);
  await page.locator(".task", { hasText: markup }).waitFor();
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("on every size of phone all fits, the board is large, and every button takes 44 units", async () => {
  const long = "Grandmother ".repeat(5).trim();
  const crowded = yutnori({ realSticks: true, rules: { pieces: 4, nak: true }, sides: Array(4).fill({ name: long }) });
  for (const opening of [crowded, yutnori(), { ...tictactoe(), options: { size: 5, line: 4 } }]) {
    const room = await open(opening);
    await comeIn(guest, room.link, long);
    await room.ask("POST", "/people/1/seat", { seat: 0 });
    await guest.sees("Your turn");
    for (const [width, height] of [[360, 560], [412, 840], [640, 320], [915, 360], [1280, 800], [360, 640]]) {
      await page.setViewportSize({ width, height });
      const misfits = await page.evaluate(() => [...document.querySelectorAll("#banner, #board, #sides, #banner button:not([hidden]), #table button")]
        .filter((part) => {
          const box = part.getBoundingClientRect();
          const least = part.id === "board" ? 0.8 * Math.min(innerWidth, innerHeight) : 44;
          const isCovered = part.matches("button") && !part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
          return isCovered || Math.min(box.width, box.height) < least || box.right > innerWidth || box.bottom > innerHeight;
        }).map((part) => part.id || part.textContent));
      assert.deepEqual(misfits, [], `${opening.game} at ${width}×${height}`);
    }
  }
});

test("the language can be changed, and is kept", async () => {
  await join(guest, (await open(yutnori())).link, "할머니", "Blue");
  await guest.press("Menu", "한국어");
  await guest.reload();
  await guest.sees("할머니 차례예요!");
  await guest.button("윷 던지기").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
});
