// Joining, and playing both games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../phone.js";
import { evening, tictactoe, yutnori } from "./evening.js";
import { join, playUntil } from "./steps.js";

const { guest, open, proxy, server } = await evening();
const { page } = guest;
const reaches = (room, moves) => until(`the moves ${moves}`, async () => String(await room.moves()) === String(moves));
const realSticks = (options, moves) => yutnori({ realSticks: true, ...options }, moves);

test("the page is under 150 KB, under its prefix, in no secure context and under a strict policy", async () => {
  const room = await open(yutnori());
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const response = await page.goto(room.link.toLowerCase());
  await guest.type("Mina");
  await guest.press("Come in", "Join Blue");
  await guest.button("Throw").waitFor();
  await proxy.settled();
  const bytes = proxy.requests.reduce((sum, request) => sum + request.bytes, 0);
  console.log(`${bytes} bytes in ${proxy.requests.length} requests`);
  assert.ok(bytes < 150_000);
  assert.deepEqual(asked.filter((url) => !url.startsWith(proxy.url)), []);
  assert.deepEqual(proxy.requests.filter(({ status }) => status >= 400), []);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  assert.match(response.headers()["content-security-policy"], /^default-src 'self';/);
  assert.doesNotMatch(response.headers()["content-security-policy"], /unsafe/);
});

test("the big button shows a choice before it makes it, and each rule is told once", async () => {
  const moves = ["gae", "gae:w-2", "yut", "do", "yut:w-4", "do:4-5", "geol"];
  const room = await open(realSticks({}, moves));
  await guest.open(room.link);
  await page.evaluate(() => localStorage.clear());
  await join(guest, room.link, "Mina", "Blue");
  await guest.sees("Bring all your pieces round");
  await guest.reload();
  await guest.sees("Land on another side’s piece");
  await guest.press("Choose for me");
  assert.equal(await page.locator(".spot.proposed").innerText(), "Geol\n3 steps\ncatch");
  assert.deepEqual(await room.moves(), moves);
  await guest.press("Make this move");
  await reaches(room, [...moves, "geol:2-5"]);
  await guest.button("Gae").waitFor();
  assert.equal(await page.locator("#controls .main").count(), 0, "real sticks are not chosen");
});

test("tic-tac-toe calls with a buzz and a sound, and is played to its result and a rematch", async () => {
  const room = await open(tictactoe());
  await join(guest, room.link, "Mina", "O");
  await guest.sees("X to play");
  assert.deepEqual(await guest.felt(), { buzzes: 0, notes: 0 });
  for (const [theirs, column] of [["1", 1], ["2", 2], ["9", 3]]) {
    await room.act(theirs);
    await guest.sees("Your turn, Mina!");
    await guest.press(`Row 2, column ${column} · empty`);
    await guest.button(`Row 2, column ${column} · O`).waitFor();
  }
  await guest.sees("Winner: Mina");
  const { buzzes, notes } = await guest.felt();
  assert.equal(buzzes, 3);
  assert.ok(notes > 0);
  assert.equal(await page.locator(".strike").count(), 1);
  await room.order("/rematch");
  await guest.sees("Here we go again!");
  await guest.sees("1 won");
});

test("a flick up throws, and a flick down does not", async () => {
  const room = await open(yutnori());
  await join(guest, room.link, "Mina", "Blue");
  await guest.button("Throw").waitFor();
  proxy.requests.length = 0;
  await guest.swipe([0.5, 0.6], [0.5, 0.85]);
  assert.equal(await guest.offers(), 1);
  await guest.swipe([0.5, 0.85], [0.5, 0.6]);
  await until("a throw", async () => (await room.moves()).length === 1);
  assert.equal(proxy.requests.filter(({ method }) => method === "POST").length, 1);
});

test("a double tap plays once, though the same button comes back under it", async () => {
  const room = await open(realSticks());
  await join(guest, room.link, "Mina", "Blue");
  const yut = await guest.middleOf(guest.button("Yut"));
  await guest.waitOutDoubleTap(yut);
  const at = { x: yut[0] * 360, y: yut[1] * 640, button: "left", clickCount: 1 };
  const first = Date.now() / 1000;
  // The second is stamped 0.2 s after the first, however long the room takes to answer.
  for (const timestamp of [first, first + 0.2]) {
    await guest.devTools.send("Input.dispatchMouseEvent", { type: "mousePressed", timestamp, ...at });
    await guest.devTools.send("Input.dispatchMouseEvent", { type: "mouseReleased", timestamp, ...at });
    await page.locator(".bank").waitFor();
  }
  await guest.press("Gae");
  await reaches(room, ["yut", "gae"]);
});

test("a piece is picked and then its way, and a catch is named before and shouted after", async () => {
  const room = await open(realSticks({}, ["gae", "gae:w-2", "yut", "do", "yut:w-4", "do:4-5", "geol"]));
  await join(guest, room.link, "Mina", "Blue");
  await guest.sees("Tap a piece");
  await guest.press("New piece");
  await guest.button("Geol · 3 steps · station 3").waitFor();
  await guest.press("Piece on station 2", "Geol · 3 steps · catch · station 5");
  await guest.sees("Caught!");
  await page.getByRole("img", { name: "Blue: 3 waiting, 0 finished, on station 5" }).waitFor();
  await page.getByRole("img", { name: "Red: 4 waiting, 0 finished" }).waitFor();
});

test("of two throws that finish a piece, either can be chosen", async () => {
  const moves = ["mo", "mo", "mo", "mo", "gae", "mo:w-5", "mo:5-10", "mo:10-29"];
  const room = await open(realSticks({ rules: { pieces: 1 } }, moves));
  await join(guest, room.link, "Mina", "Blue");
  await guest.button("Mo · finish").waitFor();
  await guest.press("Gae · finish");
  await guest.sees("Winner: Mina");
  await reaches(room, [...moves, "gae:29-f"]);
});

test("only the member whose throw it is gets the call, and any member may throw", async () => {
  const room = await open(yutnori({ sides: [{ name: "Cousins" }, {}] }));
  const { token } = await server.ask("POST", `/${room.code}/seats`, { seat: 0, name: "Jun" });
  const jun = await fetch(`${server.url}/api/rooms/${room.code}/events`, { headers: { Authorization: `Bearer ${token}` } });
  await join(guest, room.link, "Mina", "Cousins");
  await guest.button("Throw").waitFor();
  await guest.sees("Jun to play");
  assert.equal((await guest.felt()).buzzes, 0);
  await jun.body.cancel();
  await guest.sees("Your turn, Mina!");
});

test("keys alone play, and the focus follows the game", async () => {
  const room = await open(realSticks());
  await join(guest, room.link, "Mina", "Blue");
  await guest.button("Gae").press("Enter");
  await guest.button("Gae · 2 steps · station 2").waitFor();
  await page.keyboard.press("Enter");
  await reaches(room, ["gae", "gae:w-2"]);
});

test("nothing moves under reduced motion, and with motion the big button alone finishes a game", async () => {
  const room = await open(yutnori({ rules: { pieces: 1 }, sides: [{}, { computer: "beginner" }] }));
  await join(guest, room.link, "Mina", "Blue");
  await page.evaluate(() => {
    window.animations = 0;
    addEventListener("animationstart", () => animations++);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      animations++;
      return animate.apply(this, details);
    };
  });
  await guest.press("Throw");
  await page.locator("#shout b").waitFor();
  assert.equal(await page.evaluate(() => animations), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await playUntil("the result", [guest], async () => (await guest.texts()).includes("Winner"));
  assert.ok(await page.evaluate(() => animations > 0));
  await guest.sees(`Winner: ${["Mina", "Chick"][(await room.view()).winner]}`);
  await page.emulateMedia({ reducedMotion: "reduce" });
});
