// Goes through the screens, and fails if one task of the page's thread takes 100 ms on the clock.
// The thread's processor time is printed beside that. It leaves out the waits for a core,
// which a graphics card made of software also needs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./phone.js";
import { stored, visit } from "./visit.js";

const { phone, start } = await visit();
const game = (name) => readFileSync(`games/${name}.json`, "utf8");
const withChances = { "yutnori.preferences.json": stored({ chances: true }) };

async function tasksDuring(action) {
  const events = [];
  const collect = ({ value }) => events.push(...value);
  phone.devTools.on("Tracing.dataCollected", collect);
  await phone.devTools.send("Tracing.start", { traceConfig: { includedCategories: ["toplevel", "blink.user_timing"] } });
  await phone.page.evaluate(() => void performance.mark("page"));
  await action();
  await phone.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 500))));
  await Promise.all([new Promise((ended) => phone.devTools.once("Tracing.tracingComplete", ended)), phone.devTools.send("Tracing.end")]);
  phone.devTools.off("Tracing.dataCollected", collect);
  const page = events.find((event) => event.name === "page");
  return events.filter((event) => event.pid === page.pid && event.tid === page.tid && event.tdur > 0);
}

// Each step is measured on its own.
function bench(name, files, steps) {
  test(name, async (t) => {
    await start("", files);
    const tooLong = [];
    for (const [step, action] of Object.entries(steps)) {
      const tasks = await tasksDuring(action);
      const longest = (time) => Math.round(tasks.reduce((most, task) => Math.max(most, task[time]), 0) / 1000);
      t.diagnostic(`${step}: ${longest("dur")} ms on the clock, ${longest("tdur")} ms of processor`);
      if (longest("dur") >= 100) tooLong.push(step);
    }
    assert.deepEqual(tooLong, []);
  });
}

const open = (name) => async () => {
  await phone.page.evaluate((text) => navigator.clipboard.writeText(text), game(name));
  await phone.press("Join", "Paste");
  await phone.find(name.startsWith("ordinary") ? "Step through the game" : "Next move");
};
const reviewed = () => until("the review", async () => !(await phone.texts()).includes("coach is looking"));
const wait = (seconds) => () => phone.page.waitForTimeout(seconds * 1000);

bench("ordinary-4-sides, reviewed", {}, {
  open: open("ordinary-4-sides"),
  review: reviewed,
  step: () => phone.press("Step through the game", "Next move", "Next key moment", "Previous move"),
});

bench("ordinary-4-sides-midgame, played with the chances on", { ...withChances, "yutnori.save.json": game("ordinary-4-sides-midgame") }, {
  resume: () => phone.press("Resume"),
  chances: wait(10),
  undo: () => phone.press("Undo", "Undo", "Undo"),
  hint: () => phone.press("Hint").then(wait(3)),
});

bench("bank200, reviewed and left", {}, {
  open: open("bank200"),
  review: wait(10),
  leave: () => phone.press("Back").then(() => phone.find("History")),
});

bench("bank200, played with the chances on", { ...withChances, "yutnori.save.json": game("bank200") }, {
  resume: () => phone.press("Resume"),
  chances: wait(10),
  hint: () => phone.press("Hint").then(wait(3)),
});

const sample = "widgets/internal/testing/apptest/testdata/v1/history/yutnori/fe178061090baac0f14a.json";
const filed = JSON.parse(readFileSync(join(process.env.ROOT, sample), "utf8"));
filed.data.record.moves.length = 80; // so that 3,000 fit the browser's storage
const entry = JSON.stringify(filed);
const history = Array.from({ length: 3000 }, (_, i) => [`history/yutnori/${String(i).padStart(20, "0")}.json`, entry]);

bench("a History of 3,000 games", Object.fromEntries(history), {
  list: () => phone.press("History").then(() => phone.sees("Best moves")),
  figures: () => phone.press("Figures").then(() => phone.sees("3000")),
});

bench("teams and the lesson", {}, {
  teams: () => phone.press("Round this screen", "+ Person", "Grandma", "Grandpa", "Mum", "Dad", "OK", "Deal the teams"),
  lesson: () => phone.press("Back", "Learn", "Throw").then(() => phone.sees("Three flat sides")),
});

const teams = Array.from({ length: 32 }, (_, team) => `Village ${team + 1}`).join("\n");

bench("a tournament of 32", {}, {
  async enter() {
    await phone.page.evaluate((text) => navigator.clipboard.writeText(text), teams);
    await phone.press("Tournament", "Paste a list");
    await phone.sees("32 teams");
  },
  draw: () => phone.press("Make the draw").then(() => phone.find(/^Play .* v /)),
  result: () => phone.press("Played on another mat", / won$/),
});

bench("a tournament's ending", {}, {
  draw: () => phone.press("Tournament", "Make the draw").then(() => phone.find(/^Play .* v /)),
  async podium() {
    for (let fixture = 0; fixture < 3; fixture++) await phone.press("Played on another mat", / won$/);
    await phone.find("Save as a picture");
  },
});

bench("settings and training", {}, {
  settings: () => phone.press("Settings", "Close"),
  puzzle: () => phone.press("Training", "A bit of everything", "Show").then(wait(2)),
});

for (const title of ["Tic-tac-toe", "Snake", "Journey to a star"]) {
  bench(title, {}, {
    setUp: () => phone.press(title),
    start: () => phone.press("Start").then(wait(1)),
    play: () => phone.swipe([0.5, 0.45], [0.5, 0.3]).then(() => phone.tap([0.5, 0.4])).then(wait(6)),
  });
}
