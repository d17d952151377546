import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { visit } from "./visit.js";

const { phone, start } = await visit({ deviceScaleFactor: 1 });
const scratch = mkdtempSync(join(tmpdir(), "madang-backup-"));
after(() => rmSync(scratch, { recursive: true }));

const desktop = (...args) => execFileSync(process.env.DESKTOP, args, { encoding: "utf8" });
const played = join(process.env.ROOT, "widgets/internal/testing/apptest/testdata/v1");
const backup = join(scratch, "backup.zip");
desktop("--data", played, "--export", backup);

const filesIn = (folder) => Object.fromEntries(readdirSync(folder, { recursive: true })
  .filter((name) => statSync(join(folder, name)).isFile())
  .map((name) => [name, readFileSync(join(folder, name), "utf8")]));

async function restore(says) {
  await phone.press("Settings");
  await phone.find("Restore");
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Restore")]);
  await chooser.setFiles(backup);
  await phone.sees(says);
}

test("the desktop's backup is restored once, and goes back the same", async () => {
  await start("?lang=en");
  await restore("6 finished games");
  await phone.press("OK");
  await phone.find("Resume");
  const stored = await phone.files();
  for (const [name, text] of Object.entries(filesIn(played))) assert.deepEqual(JSON.parse(stored[name]), JSON.parse(text));
  await restore("Nothing was added");
  await phone.press("OK", "Settings");
  await phone.find("Back up");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Back up")]);
  desktop("--data", join(scratch, "back"), "--import", await download.path());
  assert.deepEqual(filesIn(join(scratch, "back")), stored);
});

test("a full browser says what it left out", async () => {
  await start("?lang=en");
  await phone.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
    localStorage.setItem("filler", filler.slice(4000));
  });
  await restore("There was no space for these");
  assert.match(await phone.texts(), /no space for these[^]*finished game/);
});
