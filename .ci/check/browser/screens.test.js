// Some faults show only in a real browser, so every screen is opened and every setting flipped here.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { middle, until } from "./phone.js";
import { home, visit } from "./visit.js";

const { phone, start } = await visit({ deviceScaleFactor: 1 });

// A data folder with a game in progress and a finished one of each kind.
const folder = join(process.env.ROOT, "widgets/internal/testing/apptest/testdata/v1");
const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json") && name !== "settings.json");
const played = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));

const level = () => phone.page.evaluate(() => history.state.level);
const buttons = async () => (await phone.parts()).filter((part) => part.role === "button");

async function flipColourScheme() {
  const isDark = await phone.page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  await phone.page.emulateMedia({ colorScheme: isDark ? "light" : "dark" });
  await phone.page.waitForFunction((was) => (document.documentElement.dataset.theme === "dark") !== was, isDark);
  await phone.parts();
}

async function backTo(wanted) {
  await until(`level ${wanted}`, async () => (await phone.parts()) && (await level()) === wanted, () => phone.back());
}

// Opens each item of the menu, under a change of the device's colours.
async function tourMenu() {
  const from = await level();
  await phone.press("Menu");
  const items = (await buttons()).map((button) => button.name).filter((name) => !["Close", "Settings"].includes(name));
  assert.ok(items.length > 0);
  await backTo(from);
  for (const item of items) {
    await phone.press("Menu", item);
    await flipColourScheme();
    await backTo(from);
  }
}

test("the device's colour scheme changes the picture", async () => {
  await start();
  const corner = () => phone.page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  await phone.page.locator("#cover").waitFor({ state: "hidden" });
  const light = await corner();
  await flipColourScheme();
  await until("dark", async () => !light.equals(await corner()));
  await flipColourScheme();
  await until("light again", async () => light.equals(await corner()));
});

test("every setting can be flipped, and is stored", async () => {
  await start();
  await phone.press("Settings");
  const stored = async () => JSON.stringify(await phone.files());
  const count = (await buttons()).length;
  let changes = 0;
  // From the last, so that the languages come at the end; the first button is Close.
  for (let index = count - 1; index > 0; index--) {
    const before = await stored();
    const button = await phone.find({ test: (_, part) => part.role === "button" }, index);
    await phone.tap(middle(button));
    await phone.parts();
    if (before !== (await stored())) changes++;
    await backTo(1); // one of them opens a sheet
  }
  assert.equal(await level(), 1);
  assert.ok(count > 12 && changes >= count - 4, `${changes} changes from ${count} buttons`);
});

for (const [game, title, sheets] of [
  ["yutnori", "Against the computer", ["House rules", "Just the sticks", "How to play"]],
  ["tictactoe", "Tic-tac-toe", ["How to play"]],
  ["snake", "Snake", ["How to play"]],
  ["journey", "Journey to a star", ["How to play"]],
]) {
  test(`${game}: the set-up, the game and its menu open`, async () => {
    await start();
    await phone.press(title);
    for (const sheet of sheets) {
      await phone.press(sheet);
      await until(sheet, async () => (await level()) === 2);
      assert.doesNotMatch(await phone.texts(), /Keyboard/);
      await backTo(1);
    }
    await start(`?game=${game}`, played);
    await tourMenu();
  });
}

test("History and a finished game of each kind open", async () => {
  await start("", played);
  await phone.press("History");
  for (const tab of ["Yutnori", "Tic-tac-toe", "Snake", "Journey"]) {
    await phone.press(tab, /^(Won|Lost|Grade|\d+ points?)/);
    await until("the finished game", async () => (await level()) === 2);
    await flipColourScheme();
    await tourMenu();
    if (tab === "Yutnori") await phone.press("Review", "Step through the game", "Previous move");
    await backTo(1);
  }
  await tourMenu();
  await backTo(0);
  await phone.press("Join");
  await phone.sees("From a file");
  await backTo(0);
  await phone.sees(home);
});

test("a puzzle is shown, played out and analysed", async () => {
  await start();
  await phone.press("Training", "A bit of everything", "Show");
  await phone.sees("In hand");
  const shows = async (text) => (await phone.texts()).includes(text);
  await until("the answer", () => shows("That’s the one"), async () => {
    const move = (await buttons()).find(({ name, disabled }) => !disabled && /^(Move|Make this move)$/.test(name));
    if (move) await phone.tap(middle(move));
  });
  await phone.press("Analyse", "Set up", "Clear", "OK");
  await phone.sees("choose a throw");
  await backTo(0);
});

test("people are added and dealt into teams, and their game starts", async () => {
  await start();
  await phone.press("Round this screen", "+ Person", "Grandma", "Uncle", "OK", "Deal the teams", "Grandma");
  await phone.sees("Name and face");
  await flipColourScheme();
  await backTo(1);
  await phone.press("Start", "Throw");
  await until("a throw", async () => (await phone.moves("yutnori")).length > 0);
  assert.match((await phone.files())["yutnori.save.json"], /Grandma/);
});

test("the lesson takes a first throw", async () => {
  await start();
  await phone.press("Learn", "Throw");
  await phone.sees("Three flat sides");
});

test("a tournament goes from its draw to its podium, which is saved as a picture, and to the hall of fame", async () => {
  await start();
  await phone.press("Tournament", "Make the draw");
  await phone.find(/^Play .* v /);
  await flipColourScheme();
  for (let fixture = 0; fixture < 3; fixture++) await phone.press("Played on another mat", / won$/);
  await phone.find("Save as a picture");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save as a picture")]);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
  await backTo(0);
  await phone.press("History", "Hall of fame");
  await phone.sees(String(new Date().getFullYear()));
});
