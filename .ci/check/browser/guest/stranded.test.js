// The page never leaves a guest wondering.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../phone.js";
import { evening, tictactoe } from "./evening.js";
import { giveName, join, takeSide } from "./steps.js";

const { guest, open, proxy, server } = await evening();
const { page } = guest;
const lost = "The connection is lost";
const centre = "Row 2, column 2";

async function seated(side = "O") {
  const room = await open(tictactoe());
  await join(guest, room.link, "Mina", side);
  await until("presence", async () => (await room.view()).seats.some(({ people }) => people[0]?.present));
  return room;
}

test("a reload keeps the seat", async () => {
  const room = await seated();
  await room.act("5");
  await guest.reload();
  await guest.sees("Your turn, Mina!");
  await guest.button(`${centre} · X`).waitFor();
});

test("lost Wi-Fi is told and offers nothing, and the page comes back at the present position", async () => {
  const room = await seated("X");
  await guest.press(`${centre} · empty`);
  await guest.sees("O to play");
  await room.act("1");
  await guest.sees("Your turn, Mina!");
  proxy.cut();
  await guest.sees(lost);
  assert.equal(await guest.offers(), 0);
  await room.order("/undo");
  proxy.online = true;
  await guest.sees("The host took a move back");
  await guest.button("Row 1, column 1 · empty").waitFor();
  assert.doesNotMatch(await guest.texts(), /is lost/);
});

test("a phone that wakes opens a new stream at once", async () => {
  const room = await seated();
  proxy.silence();
  await room.act("5");
  await guest.switchApps();
  await guest.button(`${centre} · X`).waitFor({ timeout: 15_000 }); // sooner than silence would be noticed
});

test("a move whose answer is lost is played once, and a seat whose answer is lost is kept", async () => {
  const room = await open(tictactoe());
  proxy.losesAnswer = true;
  await giveName(guest, room.link, "Mina");
  await takeSide(guest, "X");
  await guest.sees("Your turn, Mina!");
  proxy.silence();
  proxy.losesAnswer = true;
  await guest.press(`${centre} · empty`);
  await guest.button(`${centre} · X`).waitFor();
  assert.deepEqual(await room.moves(), ["5"]);
  assert.equal((await room.view()).seats[0].people.length, 1);
});

test("the same link works after the server is killed", async () => {
  const room = await seated();
  await room.act("5");
  await guest.sees("Your turn, Mina!");
  await server.kill();
  await guest.sees(lost);
  await server.start();
  await until("the offers", () => guest.offers());
  await guest.press("Row 1, column 1 · empty");
  await guest.sees("X to play");
  assert.deepEqual(await room.moves(), ["5", "1"]);
});

test("a guest who is removed is told, and can come in again only to watch", async () => {
  const room = await seated();
  await room.ask("DELETE", "/people/1");
  await guest.sees("The host has taken you out of the game");
  await guest.press("Join again", "Come in");
  await guest.sees("Watching");
  assert.equal(await guest.offers(), 0);
});

test("a guest whose side goes to the computer is told, and keeps it", async () => {
  const room = await seated();
  await room.ask("POST", "/seats/1/computer");
  await guest.sees("The computer now plays O");
  await guest.press("I’m back");
  await guest.sees("You play O");
});

test("a host who quits is told of, until the room is back", async () => {
  const room = await seated();
  await room.ask("POST", "/quit");
  await guest.sees("The host has closed Madang");
  await server.kill();
  await guest.sees("When it is opened again");
  assert.doesNotMatch(await guest.texts(), /is lost/);
  await server.start();
  await guest.sees("X to play");
});

test("a closed room and a wrong link are told in plain words", async () => {
  const room = await seated();
  await room.ask("DELETE");
  await guest.sees("The room is closed");
  await guest.reload();
  await guest.sees("The room is closed");
  await guest.open(`${proxy.url}/r/NOROOM`);
  await guest.sees("There is no such room");
});

// This comes last, since the clock stays in the test's hands.
test("a stream that falls silent is given up for a new one", async () => {
  await page.clock.install();
  const room = await seated();
  await guest.sees("X to play");
  proxy.silence();
  await room.act("5");
  await page.clock.fastForward(21_000);
  await guest.button(`${centre} · X`).waitFor({ timeout: 15_000 });
});
