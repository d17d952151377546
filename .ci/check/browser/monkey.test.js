// Random input from a seed, with two fingers. The seed fixes the choices; what they
// land on also depends on the machine's pace, so a failure prints the last events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, until } from "./phone.js";
import { visit } from "./visit.js";

const events = Number(process.env.MONKEY_EVENTS ?? 300);
const seed = Number(process.env.MONKEY_SEED ?? 1);
const { host, phone, start } = await visit({ deviceScaleFactor: 1, acceptDownloads: false });
phone.page.on("filechooser", (chooser) => chooser.setFiles([]));

let state = seed;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const pick = (list) => list[Math.floor(random() * list.length)];
const anywhere = () => [random(), random()];
const level = () => phone.page.evaluate(() => history.state.level);

// What it types for a server or a link leads nowhere, and the browser says so.
const isUnreached = (error) => error.startsWith("Failed to load resource: net::ERR_");

function aim(parts) {
  const inSight = (part) => middle(part).every((share) => share > 0 && share < 1);
  const part = pick(parts.filter((part) => part.role !== "text" && inSight(part)));
  const [across, down] = anywhere();
  if (!part || random() < 0.15) return anywhere();
  return [part.x + across * part.width, part.y + down * part.height].map((share) => Math.min(0.999, Math.max(0, share)));
}

async function lift(finger) {
  if (phone.isDown(finger)) await phone.up(finger);
}

const actions = {
  async tap(parts) {
    await lift(0);
    await phone.down(0, aim(parts));
    await phone.up(0);
  },
  async finger(parts) {
    const finger = pick([0, 1]);
    if (!phone.isDown(finger)) await phone.down(finger, aim(parts));
    else if (random() < 0.5) await phone.move(finger, anywhere());
    else await phone.up(finger);
  },
  async swipe() {
    await lift(0);
    await phone.swipe(anywhere(), anywhere());
  },
  key: () => phone.page.keyboard.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Tab", "Escape", "h", "u", "w", "5"])),
  text: () => phone.page.keyboard.insertText(pick(["할머니", "<i>", "金🙂"])),
  // Only from a level that the history has caught up with, or it could leave the site.
  async back() {
    await phone.page.waitForFunction(() => new Promise((steady) => {
      addEventListener("popstate", () => steady(false), { once: true });
      setTimeout(steady, 200, true);
    }));
    if ((await level()) > 0) await phone.back();
  },
  cancel: () => (phone.isDown(0) || phone.isDown(1)) && phone.cancelTouches(),
  rotate: () => phone.rotate(),
  hide: () => phone.switchApps(),
  colours: () => phone.page.emulateMedia({ colorScheme: pick(["light", "dark"]) }),
};
const odds = { tap: 50, finger: 24, swipe: 5, key: 9, text: 2, back: 3, cancel: 1, rotate: 2, hide: 3, colours: 1 };
const deck = Object.entries(odds).flatMap(([name, times]) => Array(times).fill(name));

// Chance alone would seldom get as far as these, so each has its share of the events.
const entrances = [["Tournament", "Make the draw"], ["Round this screen"], ["Learn"], []];

// The files stay, but for a language that the monkey may have chosen.
async function enter(buttons) {
  await actions.cancel();
  await phone.switchApps();
  const { "settings.json": _, ...files } = await phone.files();
  await start(`?seed=${seed}`, files);
  await phone.press(...buttons);
}

test(`${events} random events from seed ${seed} break nothing`, async (t) => {
  await phone.store(host.url);
  const share = Math.ceil(events / entrances.length);
  const trail = [];
  const seen = new Set();
  for (let event = 0; event < events; event++) {
    if (event % share === 0) await enter(entrances[event / share]);
    const parts = await phone.parts();
    const names = parts.filter((part) => part.role === "button").map((part) => part.name).join();
    const action = pick(deck);
    seen.add(names);
    trail.push(`${event} ${action} on ${names}`);
    await actions[action](parts);
    phone.errors = phone.errors.filter((error) => !isUnreached(error));
    assert.deepEqual(phone.errors, [], `${phone.errors.join("\n")}\nafter\n${trail.slice(-10).join("\n")}`);
  }
  t.diagnostic(`${seen.size} different sets of buttons`);
  assert.ok(seen.size >= 5);

  // All that the monkey left behind opens again.
  await actions.cancel();
  await phone.switchApps();
  for (const game of ["yutnori", "tictactoe", "snake", "journey"]) {
    await phone.open(`${host.url}?game=${game}`);
    await until(game, async () => (await phone.parts()) && (await level()) === 1);
  }
  assert.deepEqual(Object.keys(await phone.files()).filter((name) => name.includes("damaged")), []);
});
