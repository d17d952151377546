// What each test file starts from: the site on a host, and a phone whose console must stay clean.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { Host } from "./host.js";
import { Phone } from "./phone.js";

export async function visit(device) {
  const host = await Host.serve(process.env.SITE);
  const phone = await Phone.launch(device);
  afterEach(() => assert.deepEqual(phone.errors.splice(0), []));
  after(async () => {
    await phone.context.close();
    host.close();
  });
  // start opens an address with only these files stored.
  async function start(address = "", files = {}) {
    await phone.store(host.url, files);
    await phone.open(host.url + address);
  }
  return { host, phone, start };
}

export const record = (game, options, moves) =>
  JSON.stringify({ format: "madang-record", version: 1, game, options, seed: "1", moves });

export const stored = (data) => JSON.stringify({ version: 1, data });

export const threeMarks = record("tictactoe", { size: 3, line: 3 }, ["1", "4", "2"]);
export const home = "What shall we play today?";
