// Vanishing and Ultimate, of which the page knows only what the room's picture says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../phone.js";
import { evening } from "./evening.js";
import { join, playUntil } from "./steps.js";

const { guest, open } = await evening();
const { page } = guest;
const count = (selector) => page.locator(selector).count();
const shows = (selector, number) => until(`${number} of ${selector}`, async () => (await count(selector)) === number);
const cell = (key) => guest.middleOf(page.locator(`.cell[data-key="${key}"]`));
const reaches = (room, move) => until(`the move ${move}`, async () => (await room.moves()).at(-1) === move);

async function playing(options, moves, side) {
  const room = await open({ game: "tictactoe", options, moves });
  await join(guest, room.link, "Mina", side);
  await guest.sees("Your turn, Mina!");
  return room;
}

test("Vanishing shows the mark that goes next, and the other side starts the rematch", async () => {
  const room = await playing({ kind: "vanishing" }, ["1", "4", "2", "5", "6", "9"], "X");
  await guest.button("Row 1, column 1 · X · goes next").waitFor();
  assert.equal(await count(".faint"), 2);
  await guest.press("Row 1, column 3 · empty");
  await guest.button("Row 1, column 1 · empty").waitFor();
  await room.act("1");
  await shows(".strike", 1);
  await room.order("/rematch");
  await guest.sees("O to play");
});

test("in Ultimate a press aims, a slide changes the cell or lets go, and lifting plays", async () => {
  const room = await playing({ kind: "ultimate" }, ["55"], "O");
  await guest.tap(await cell(11));
  await guest.down(0, await cell(55));
  await shows(".sends", 1);
  await guest.move(0, await cell(99));
  await shows(".aimed", 0);
  await guest.up(0);
  await guest.down(0, await cell(51));
  await guest.move(0, await cell(56));
  await shows('.sends[x^="65"][y^="35"]', 1);
  assert.deepEqual(await room.moves(), ["55"]);
  await guest.up(0);
  await reaches(room, "56");
});

test("with a free choice the first tap picks the board, even a double one, and a key needs none", async () => {
  const room = await playing({ kind: "ultimate" }, ["12", "21", "13", "31", "11"], "O");
  assert.equal(await count(".lit"), 8);
  const at = await cell(59);
  await Promise.all([guest.down(0, at), guest.up(0), guest.down(0, at), guest.up(0)]);
  await shows(".passed", 7);
  assert.equal((await room.moves()).length, 5);
  await guest.tap(await cell(51));
  await reaches(room, "51");
  await room.act("91");
  await page.locator('.cell[data-key="77"]:not([aria-disabled])').press("Enter");
  await reaches(room, "77");
});

test("Ultimate is played to its end against the computer by the big button", async () => {
  const room = await playing({ kind: "ultimate", computer: "medium", computerMark: "o" }, [], "X");
  await playUntil("the end", [guest], async () => (await room.view()).turn === null);
  await shows(".lit", 0);
});
