// One short evening, with a phone in each of Chromium, WebKit and Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tictactoe, yutnori } from "./evening.js";
import { Server } from "./server.js";
import { browsers, claim, comeIn, join, launch, playUntil, takeSide } from "./steps.js";

test("three browsers join once, play both games by the big button, cheer, and hand a place over", async (t) => {
  const server = new Server();
  await server.start();
  const phones = [];
  t.after(() => Promise.all([server, ...phones].map((part) => part.close())));
  for (const browser of browsers) phones.push(await launch(browser));
  const [mina, jun, uncle] = phones;
  const allSee = (text) => Promise.all(phones.map((phone) => phone.sees(text)));
  const room = await server.open({ ...yutnori({ rules: { pieces: 1 } }), lobby: true });
  const link = `${server.url}/r/${room.code}`;
  const isOver = async () => (await room.view()).turn === null;

  await join(jun, link, "Jun", "Blue");
  await join(uncle, link, "Uncle", "Red");
  await room.ask("POST", "/start");
  await comeIn(mina, link, "Mina", "Tiger");
  await mina.sees("Watching until the next game");
  await playUntil("yutnori's result", [jun, uncle], isOver);
  await allSee(`Winner: ${["Jun", "Uncle"][(await room.view()).winner]}`);
  await jun.press("Wow!");
  await mina.page.locator("#cheers p", { hasText: "Wow!" }).waitFor();

  await room.order("/game", { ...tictactoe(), moves: undefined, seated: true });
  await allSee("Pick a side");
  await takeSide(uncle, "X");
  await takeSide(mina, "O");
  await room.ask("POST", "/start");
  await jun.press("Menu");
  await room.ask("DELETE", "/people/1");
  await jun.press("Join again");
  await claim(jun, link, "Mina");
  await room.ask("POST", "/people/3/handover");
  await mina.sees("You have moved to another browser");
  await uncle.reload();
  await playUntil("tic-tac-toe's result", [jun, uncle], isOver);
  await jun.sees("The host starts the next");
  for (const phone of phones) assert.deepEqual(await phone.complaints(), []);
});
