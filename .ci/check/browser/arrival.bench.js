// Times a first visit to the site, and a guest's to a room, at 10 Mbit/s with a round trip of 20 ms.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { yutnori } from "./guest/evening.js";
import { Guest } from "./guest/guest.js";
import { Server } from "./guest/server.js";
import { Host } from "./host.js";
import { Phone } from "./phone.js";

const bytesASecond = 10e6 / 8;

// visitAfresh opens an address in a new browser, and returns the moments at which the page first did each thing.
async function visitAfresh(device, url, last) {
  const phone = await device.launch();
  await phone.devTools.send("Network.enable");
  await phone.devTools.send("Network.emulateNetworkConditions",
    { offline: false, latency: 20, downloadThroughput: bytesASecond, uploadThroughput: bytesASecond });
  await phone.page.addInitScript(() => {
    window.first = {};
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...shape) {
      first.frame ??= performance.now();
      drawArrays.apply(this, shape);
    };
    setInterval(() => {
      if (document.querySelector("progress")?.value > 0) first.progress ??= performance.now();
      const hasHeard = document.body?.dataset.screen !== "notice"; // until its styles come, a page shows everything
      if (hasHeard && document.querySelector("#name")?.checkVisibility()) first.field ??= performance.now();
    }, 10);
  });
  await phone.page.goto(url, { waitUntil: "commit" });
  await phone.page.waitForFunction((last) => window.first?.[last], last, { polling: 100 });
  const moments = await phone.page.evaluate(() => first);
  await phone.context.close();
  return moments;
}

async function middleOfThree(visit, last) {
  const visits = [await visit(), await visit(), await visit()];
  return visits.sort((a, b) => a[last] - b[last])[1];
}

// The bare site is ours, with a window of one label for its program.
function bareProgram() {
  const file = join(process.cwd(), "bare.wasm");
  execFileSync("go", ["build", "-trimpath", "-ldflags", "-s -w", "-o", file, "./widgets/internal/testing/bare"],
    { cwd: process.env.ROOT, env: { ...process.env, GOOS: "js", GOARCH: "wasm" } });
  return gzipSync(readFileSync(file), { level: 9 });
}

test("a first visit shows progress within a second, and takes at most 1.9 times a bare site's", async (t) => {
  const host = await Host.serve(process.env.SITE);
  t.after(() => host.close());
  const program = [...host.files.keys()].find((name) => name.endsWith(".bin"));
  async function measure(name) {
    const moments = await middleOfThree(() => visitAfresh(Phone, host.url, "frame"), "frame");
    const megabytes = (host.files.get(program).length / 1e6).toFixed(1);
    t.diagnostic(`${name}: ${megabytes} MB, progress at ${Math.round(moments.progress)} ms, a frame at ${Math.round(moments.frame)} ms`);
    return moments;
  }
  const ours = await measure("Madang");
  host.files.set(program, bareProgram());
  const bare = await measure("Bare");
  assert.ok(ours.progress < 1000);
  assert.ok(ours.frame <= 1.9 * bare.frame, `${(ours.frame / bare.frame).toFixed(2)} times`);
});

test("a guest has the name field within a second", async (t) => {
  process.env.SERVER = join(process.env.ROOT, ".dist/madang-server");
  const server = new Server();
  await server.start();
  t.after(() => server.close());
  const { code } = await server.open({ ...yutnori(), lobby: true });
  const { field } = await middleOfThree(() => visitAfresh(Guest, `${server.url}/r/${code}`, "field"), "field");
  t.diagnostic(`${Math.round(field)} ms`);
  assert.ok(field < 1000);
});
