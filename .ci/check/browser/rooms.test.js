// The site as a client of the room server, on another origin.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { until } from "./phone.js";
import { record, stored, visit } from "./visit.js";

const { phone, start } = await visit({ deviceScaleFactor: 1 });
const data = mkdtempSync(`${tmpdir()}/madang-rooms-`);
const saved = { "tictactoe.save.json": record("tictactoe", { size: 3, line: 3 }, ["1"]) };
let server;

async function serve(address) {
  server = spawn(`${process.env.ROOT}/.dist/madang-server`, ["--listen", address, "--data", data]);
  const [line] = await once(server.stdout, "data");
  return String(line).trim().replace("listening on ", "");
}

after(() => {
  server?.kill("SIGKILL");
  rmSync(data, { recursive: true });
});

test("with no server, the site says what it needs", async () => {
  await start("?game=tictactoe", saved);
  await phone.press("Menu", "Play together");
  await phone.sees("Enter a server's address in Settings");
});

test("the site opens a room on the server, and finishes its game through a kill and a reload", async () => {
  const origin = await serve("127.0.0.1:0");
  await start("?game=tictactoe", { ...saved, "together.json": stored({ server: origin }) });
  await phone.press("Menu", "Play together");
  await phone.sees(`${origin}/r/`);
  const room = `${origin}/api/rooms/${(await phone.texts()).match(/\/r\/(\w{6})/)[1]}`;
  const post = async (route, body, token) =>
    (await fetch(room + route, { method: "POST", body: JSON.stringify(body), headers: { Authorization: `Bearer ${token}`, Connection: "close" } })).json();
  const { token } = await post("/seats", { seat: 1, name: "Mina" });
  await phone.sees("Mina");
  await phone.press("Start");

  async function exchange(revision, theirs, ours) {
    await post("/actions", { revision, action: theirs }, token);
    await phone.sees("Your move");
    await phone.page.keyboard.press(ours);
    await until("the move to show", async () => !(await phone.texts()).includes("Your move"));
  }
  await exchange(1, "4", "2");
  server.kill("SIGKILL");
  await phone.sees("No connection");
  await serve(new URL(origin).host);
  await until("the stream to come back", async () => !(await phone.texts()).includes("No connection"));
  // The browser tells of each failed request, and of the broken stream that Go's net/http closes without listening.
  phone.errors = phone.errors.filter((error) => !/net::ERR_|^TypeError: network error$/.test(error));

  await phone.reload();
  await phone.press("Back", "Back to the room");
  await exchange(3, "5", "3");
  await phone.sees("You win");
  const files = await phone.files();
  assert.equal(Object.keys(files).filter((name) => name.startsWith("history/tictactoe/")).length, 1);
  assert.deepEqual(await phone.moves("tictactoe"), ["1"]);

  await phone.press("Room and people", "Menu", "Close the room", "Close the room");
  await until("the room to close", async () => (await fetch(room)).status === 404);
});
