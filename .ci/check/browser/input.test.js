// Fingers, typing and Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, until } from "./phone.js";
import { home, record, stored, visit } from "./visit.js";

const { host, phone, start } = await visit({ deviceScaleFactor: 1 });
const atLevel = (level) => phone.page.waitForFunction((level) => history.state?.level === level, level);

// The guard has a long way to come, and a way round any wall.
const corridor = ["@" + ".".repeat(39), ".".repeat(40), ...Array.from({ length: 3 }, () => ["#".repeat(39) + ".", ".".repeat(40), "." + "#".repeat(39), ".".repeat(40)]).flat(), "#".repeat(39) + "*"];

test("one thumb walks on while the other raises a wall", async () => {
  await start("?game=journey", { "journey.save.json": record("journey", { rows: corridor, par: 300 }, ["right"]) });
  await phone.press("Resume");
  await until("the game to run", async () => !/Paused|Get ready/.test(await phone.texts()));
  const pad = await phone.find("Direction pad");
  const wall = middle(await phone.find("Wall"));
  await phone.down(0, [pad.x + pad.width * 0.9, pad.y + pad.height / 2]);
  await phone.down(1, wall);
  await phone.up(1);
  const walked = /right\+wall right\*([3-9]|\d\d)/;
  await until("a wall, and three more steps", async () => walked.test((await phone.moves("journey")).join(" ")));
  await phone.up(0);
});

test("a double tap opens a sheet and does no more", async () => {
  await start();
  const at = middle(await phone.find("Settings"));
  await Promise.all([phone.down(0, at), phone.up(0), phone.down(0, at), phone.up(0)]);
  await phone.sees("Language");
  assert.deepEqual(await phone.files(), {});
});

for (const hand of ["press", "click"]) {
  test(`Back goes up one level, and leaves only from home, after each ${hand}`, async () => {
    await start();
    for (const name of ["Tic-tac-toe", "Start", "Menu", "Settings"]) await phone[hand](name);
    await atLevel(2);
    await phone.back();
    await phone.find("Hint");
    await phone.back();
    await phone.sees(home);

    // Levels that the app's own buttons closed leave no entries behind.
    for (const name of ["Against the computer", "House rules", "Close", "Close"]) await phone[hand](name);
    await atLevel(0);
    await phone.page.goBack();
    assert.equal(phone.page.url(), "about:blank");
  });
}

test("Back first pauses a running game, and Forward changes nothing", async () => {
  await start("", { "snake.setup.json": stored({ options: { mode: "wrap", size: "large", pace: "slow" } }) });
  await phone.press("Snake", "Free play", "Start");
  await phone.swipe([0.5, 0.5], [0.5, 0.3]);
  await phone.sees("Eat the persimmon");
  await phone.back();
  await phone.sees("Paused");
  await atLevel(1);
  await phone.back();
  await phone.sees(home);
  await phone.page.evaluate(() => new Promise((moved) => {
    addEventListener("popstate", moved);
    history.forward();
  }).then(() => {}));
  await atLevel(0);
  await phone.sees(home);
});

test("after a reload two levels down, one Back leaves", async () => {
  await start();
  await phone.press("Against the computer", "House rules");
  await atLevel(2);
  await phone.reload();
  await atLevel(0);
  await phone.sees(home);
  await phone.page.goBack();
  assert.equal(phone.page.url(), "about:blank");
});

const entries = { test: (_, part) => part.role === "entry" };
const storedNames = async () => JSON.parse((await phone.files())["people.json"] ?? "{}").data?.people.map((person) => person.name);
const namesBecome = (...names) => until(`the names ${names}`, async () => String(await storedNames()) === String(names))
  .catch(async (error) => assert.fail(`${error.message}: there are ${await storedNames()}, under ${await phone.texts()}`));

async function openNames() {
  await start();
  await phone.press("Round this screen", "+ Person");
  return middle(await phone.find(entries));
}

test("Hangul is composed in a field that stays in sight over the keyboard", async () => {
  await phone.tap(await openNames());
  const field = phone.page.locator("#field:focus");
  await field.waitFor();
  // A button takes a larger share of a lower screen.
  const { height: usual } = await phone.find("OK");
  const isLow = async () => (await phone.find("OK")).height > 1.2 * usual;
  await phone.page.setViewportSize({ width: 360, height: 340 });
  await until("the app to make way", isLow);
  await phone.page.keyboard.insertText("<b>할");
  await phone.devTools.send("Input.imeSetComposition", { text: "매", selectionStart: 1, selectionEnd: 1 });
  const { y, height } = await field.boundingBox();
  assert.ok(y >= 0 && y + height < 340);
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await until("the app to fill the screen", async () => !(await isLow()));
  await phone.press("OK");
  await namesBecome("<b>할매");
});

for (const [hand, tap] of Object.entries({
  finger: (at) => phone.tap(at),
  mouse: ([x, y]) => phone.page.mouse.click(x * 360, y * 640),
})) {
  test(`text goes where the ${hand} went, while no frame is drawn`, async () => {
    await phone.context.addInitScript(() => {
      const request = requestAnimationFrame;
      window.frameGate = Promise.resolve();
      window.requestAnimationFrame = (draw) => request((time) => frameGate.then(() => draw(time)));
    });
    await tap(await openNames());
    await phone.page.locator("#field:focus").waitFor();
    await phone.page.evaluate(() => void (frameGate = new Promise((open) => (window.openGate = open))));
    const isStuck = () => phone.page.evaluate(() => Promise.race([
      new Promise(madang.describe).then(() => false),
      new Promise((resolve) => setTimeout(resolve, 300, true)),
    ]));
    await phone.page.keyboard.type("Ann");
    await until("the app to wait for a frame", isStuck);
    await phone.page.keyboard.type("ie");
    await phone.page.evaluate(() => openGate());
    await phone.press("OK");
    await namesBecome("Annie");
  });
}

test("Enter adds a name and keeps the field for the next, and keys still play a game", async () => {
  await phone.tap(await openNames());
  await phone.page.locator("#field:focus").waitFor();
  await phone.page.keyboard.type("A");
  await phone.page.keyboard.press("Enter");
  await namesBecome("A");
  await phone.page.locator("#field:focus").waitFor();
  await phone.page.keyboard.insertText("보라");
  await phone.page.keyboard.press("Enter");
  await namesBecome("A", "보라");

  await phone.open(`${host.url}?game=tictactoe`);
  await phone.page.keyboard.press("5");
  await until("a mark", async () => (await phone.moves("tictactoe"))[0] === "5");
});
