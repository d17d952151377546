// Keys that are held, in a computer's browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./phone.js";
import { record, visit } from "./visit.js";

const { phone, start } = await visit({ deviceScaleFactor: 1, isMobile: false, hasTouch: false });
const { keyboard } = phone.page;

// A wide field to walk in, from which the tiger has a long way to come.
const open = ".".repeat(60);
const bends = Array.from({ length: 3 }, () => ["#".repeat(59) + ".", open, "." + "#".repeat(59), open]).flat();
const rows = [open, open, open, open, "@" + open.slice(1), ...bends, "#".repeat(59) + "*"];

const isRunning = async () => !/Paused|Get ready/.test(await phone.texts());
const seconds = async () => Number(/^(\d+\.\d) s$/m.exec(await phone.texts())[1]);

// A slow machine may pause the game by itself, which a held key outlasts.
async function resume() {
  await until("the game to run", isRunning, async () => {
    if ((await phone.texts()).includes("Paused")) await keyboard.press("Enter");
  });
}

async function passSteps(count) {
  const end = (await seconds()) + 0.2 * count - 0.1;
  await until(`${count} steps`, async () => (await seconds()) > end, resume);
}

async function begin() {
  const game = JSON.parse(record("journey", { rows, par: 300, stepMillis: 200 }, ["right", "-"]));
  await start("?game=journey", { "journey.save.json": JSON.stringify({ ...game, version: 3 }) });
  await resume();
}

// A pause saves the game.
async function pauseAndRead() {
  await until("a pause", async () => (await phone.texts()).includes("Paused"), async () => {
    await keyboard.press("p");
    await phone.parts();
  });
  return (await phone.moves("journey")).join(" ");
}

const many = String.raw`\*([3-9]|\d\d+)`;

for (const key of ["d", "ArrowRight"]) {
  test(`the rabbit walks until ${key} is released`, async () => {
    await begin();
    await keyboard.down(key);
    await passSteps(5);
    await keyboard.up(key);
    await passSteps(5);
    assert.match(await pauseAndRead(), new RegExp(`^right -\\S* right${many} -${many}$`));
  });
}

test("a tap on W leaves D held", async () => {
  await begin();
  await keyboard.down("d");
  await passSteps(2);
  await keyboard.press("w");
  await passSteps(9);
  const moves = await pauseAndRead();
  await keyboard.up("d");
  assert.match(moves, new RegExp(` up\\S* right${many}$`));
});

test("P pauses and resumes while D is held, and the rabbit walks on", async () => {
  await begin();
  await keyboard.down("d");
  await passSteps(2);
  await pauseAndRead();
  await keyboard.press("p");
  await until("the pause to end", async () => !(await phone.texts()).includes("Paused"));
  await passSteps(5);
  const moves = await pauseAndRead();
  await keyboard.up("d");
  assert.match(moves, /^right -\S* right\*([6-9]|\d\d)$/);
});

test("with only keys, there is no pad", async () => {
  await begin();
  assert.doesNotMatch(await phone.texts(), /Direction pad/);
});
