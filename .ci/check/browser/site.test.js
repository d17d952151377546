// One player's visits, in order: each test goes on from where the last one ended.
import assert from "node:assert/strict";
import { test } from "node:test";
import { middle, until } from "./phone.js";
import { visit } from "./visit.js";

const { host, phone } = await visit();

const play = (game) => phone.open(`${host.url}?game=${game}&seed=1`);
const cacheNames = () => phone.page.evaluate(() => caches.keys());
const releaseID = () => phone.page.evaluate(() => release.id);

// tapAround returns an action that taps the next of a grid of points, so that
// the tests need not know exactly where a board lies.
function tapAround(xs, ys) {
  const points = ys.flatMap((y) => xs.map((x) => [x, y]));
  let taps = 0;
  return () => phone.tap(points[taps++ % points.length]);
}

test("a failed download says so, and can be tried again", async () => {
  const program = [...host.files.keys()].find((name) => name.endsWith(".bin"));
  const body = host.files.get(program);
  host.files.delete(program);
  await phone.page.goto(host.url);
  await phone.page.getByText("could not be loaded").waitFor();
  await phone.page.getByRole("button", { name: "Try again" }).waitFor();
  assert.match(phone.errors.splice(0).join(), /404/);
  host.files.set(program, body);
});

test("the first visit shows its progress and downloads under 15 MB", async (t) => {
  let finish;
  host.halfway = new Promise((resolve) => (finish = resolve));
  host.bytesSent = 0;
  await phone.page.goto(host.url);
  await phone.page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.1);
  finish();
  await phone.started();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  t.diagnostic(`${(host.bytesSent / 1e6).toFixed(2)} MB`);
  assert.ok(host.bytesSent < 15e6);
});

test("the canvas fills the screen with every pixel of it", async () => {
  const sizes = await phone.page.locator("canvas").evaluate((c) => [c.clientWidth, c.clientHeight, c.width, c.height]);
  assert.deepEqual(sizes, [360, 640, 720, 1280]);
});

test("the site can be installed", async () => {
  const { installabilityErrors } = await phone.devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

test("taps finish a game of tic-tac-toe", async () => {
  await play("tictactoe");
  const finished = async () => Object.keys(await phone.files()).some((name) => name.startsWith("history/tictactoe/"));
  await until("the end of the game", finished, tapAround([0.5, 0.2, 0.8], [0.52, 0.35, 0.7]));
  assert.ok((await phone.moves("tictactoe")).length >= 5);
});

// A throw is saved as "geol", and a move as "geol:from-to".
const hasMoved = async () => (await phone.moves("yutnori")).some((move) => move.includes(":"));
async function pressBigButton() {
  const isBig = ({ name, role, disabled }) => role === "button" && !disabled && ["Throw", "Choose for me", "Make this move"].includes(name);
  const big = (await phone.parts()).find(isBig);
  if (big) await phone.tap(middle(big));
}

test("taps throw and move in yutnori", async () => {
  await play("yutnori");
  await until("a throw", async () => (await phone.moves("yutnori")).length > 0, pressBigButton);
  await until("a move", hasMoved, pressBigButton);
});

// The tap resumes a game that a slow machine has paused.
async function steerUp() {
  await phone.tap([0.5, 0.4]);
  await phone.swipe([0.5, 0.5], [0.5, 0.3]);
}

test("leaving the app pauses and saves the snake", async () => {
  await play("snake");
  await until("a pause", async () => (await phone.switchApps()).includes("madang/snake.save.json"), steerUp);
});

test("a swipe turns the snake", async () => {
  await until("a turn upwards", async () => (await phone.moves("snake")).includes("up"), steerUp);
});

test("offline, the games are as they were and go on", async () => {
  await phone.open(host.url);
  const saved = await phone.files();
  const played = await phone.moves("yutnori");
  host.online = false;
  await phone.context.setOffline(true);
  await phone.page.reload();
  await phone.started();
  assert.deepEqual(await phone.files(), saved);

  await play("yutnori");
  await until("another throw", async () => (await phone.moves("yutnori")).length > played.length, pressBigButton);
  assert.deepEqual((await phone.moves("yutnori")).slice(0, played.length), played);
  host.online = true;
  await phone.context.setOffline(false);
});

test("a new release takes over whole, and keeps the saves", async () => {
  await phone.open(host.url);
  const saved = await phone.files();
  const old = await releaseID();
  const program = host.files.get(`madang-${old}.bin`);
  host.files.delete(`madang-${old}.bin`);
  host.files.set("release.js", Buffer.from(host.files.get("release.js").toString().replaceAll(old, "next")));
  const update = () => phone.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
  });

  await update();
  await phone.open(host.url);
  assert.equal(await releaseID(), old, "half a release must not take over");

  host.files.set("madang-next.bin", program);
  await until("the old cache to go", async () => String(await cacheNames()) === `${host.url} next`, update);
  host.online = false;
  await phone.open(`${host.url}index.html`);
  assert.equal(await releaseID(), "next");
  assert.deepEqual(await phone.files(), saved);
});
