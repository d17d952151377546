// Coming in, the lobby, a place in another browser, and the evening from game to game.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { until } from "../phone.js";
import { evening, tictactoe, yutnori } from "./evening.js";
import { Guest } from "./guest.js";
import { claim, comeIn, giveName, join, takeSide } from "./steps.js";

const { guest, open, proxy, server } = await evening();
const { page } = guest;
const other = await Guest.launch();
after(() => other.close());

const lobby = (opening = yutnori()) => open({ ...opening, lobby: true });
const guestsIn = async (room) => {
  const { seats, watchers } = await room.view();
  return [...seats.flatMap(({ people }) => people), ...watchers].map(({ name }) => name);
};

test("a name is picked from the household's, with any face that the room knows", async () => {
  const room = await lobby({ ...yutnori({ sides: [{}, { members: ["Grandma"] }] }) });
  await guest.open(room.link);
  await guest.type(" ");
  await guest.press("Come in");
  await guest.sees("Type your name first.");
  const faces = await page.locator("#faces img").evaluateAll((all) => all.map(({ src }) => src.match(/(\w+)\.svg/)[1]));
  await guest.press("Grandma", "Magpie", "Come in");
  await guest.sees("You play Red");
  assert.equal((await room.view()).seats[1].people[0].face, "magpie");
  for (const face of faces) await server.ask("POST", `/${room.code}/watchers`, { name: face, face });
  assert.deepEqual((await room.view()).watchers.map(({ face }) => face), faces);
});

test("a guest moves themself in the lobby, and nothing is played before Start", async () => {
  const room = await lobby();
  await join(guest, room.link, "Mina", "Red");
  await takeSide(guest, "Blue");
  await guest.press("Just watch");
  await guest.sees("Pick a side");
  await takeSide(guest, "Blue");
  await guest.sees("Waiting for the host");
  assert.doesNotMatch(await guest.texts(), /throw|turn/i);
  await room.ask("POST", "/start");
  await guest.sees("Your turn, Mina!");
});

test("a latecomer is not offered the host's side, and watches until let in", async () => {
  const room = await lobby(tictactoe());
  await server.ask("POST", `/${room.code}/seats`, { seat: 1, name: "Jun" });
  await room.ask("POST", "/start");
  await comeIn(guest, room.link, "Mina");
  await guest.sees("Watching until the next game");
  assert.doesNotMatch(await guest.texts(), /Join|Nobody yet/);
  await guest.press("Menu");
  await guest.sees("The host’s side");
  await guest.press("Close");
  await room.ask("POST", "/seats/0/open");
  await takeSide(guest, "X");
  await guest.sees("Your turn, Mina!");
});

test("a taken name is claimed, turned down, claimed again and handed over", async () => {
  const room = await open(tictactoe());
  await join(other, room.link, "Mina", "X");
  await claim(guest, room.link, "MI NA");
  await room.ask("DELETE", "/people/1/claim");
  await guest.sees("The host said no");
  await guest.press("Use another name");
  await claim(guest, room.link, "mina");
  await guest.reload();
  await guest.sees("Ask the host to let you in");
  await room.ask("POST", "/people/1/handover");
  await guest.sees("Your turn, Mina!");
  await other.sees("You have moved to another browser");
  await other.press("Join again", "Come in", "Yes, that’s me");
  await other.sees("Ask the host to let you in");
  await room.ask("POST", "/people/1/handover");
  await other.sees("Your turn, Mina!");
  assert.deepEqual(await guestsIn(room), ["Mina"]);
});

test("a tab that was opened before joining has the same place", async () => {
  const room = await lobby();
  const tab = await guest.context.newPage();
  await tab.goto(room.link);
  await tab.getByRole("textbox").fill("Someone else");
  await page.bringToFront();
  await join(guest, room.link, "Mina", "Red");
  await tab.getByText("You play Red").waitFor();
  await tab.close();
  assert.deepEqual(await guestsIn(room), ["Mina"]);
});

test("a join whose answer is slow gets one place, waited for or reloaded", async () => {
  for (const meanwhile of [() => new Promise((passed) => setTimeout(passed, 8500)), () => guest.reload()]) {
    const room = await lobby();
    const release = proxy.holdAnswers();
    await giveName(guest, room.link, "Mina");
    await until("the place", async () => (await guestsIn(room)).length > 0);
    await meanwhile();
    await guest.sees("Coming in…");
    release();
    await guest.sees("Pick a side");
    assert.deepEqual(await guestsIn(room), ["Mina"]);
  }
});

test("the winner stays the winner, and the wins follow into the next game", async () => {
  const room = await open(tictactoe());
  await server.ask("POST", `/${room.code}/seats`, { seat: 0, name: "Jun" });
  await join(guest, room.link, "Mina", "O");
  const play = async (...cells) => {
    for (const action of cells) await room.order("/actions", { action, for: (await room.view()).turn });
  };
  await play("1", "4", "2", "5", "3");
  await guest.sees("Jun 1");
  await room.ask("POST", "/people/1/seat", { seat: null });
  await room.ask("POST", "/people/2/seat", { seat: 0 });
  await guest.reload();
  await guest.sees("Winner: Jun");
  await room.order("/game", { ...yutnori({ sides: [{}, {}, { computer: "master" }] }), moves: undefined });
  await guest.sees("Yutnori · You play Blue");
  assert.match(await guest.texts(), /Tiger Computer[^]*Jun 1 won/);
  await room.ask("POST", "/start");
  await guest.press("Throw");
  await until("a throw", async () => (await room.moves()).length > 0);
});

test("a guest is told who played for them, and is back with one tap", async () => {
  const room = await open(yutnori({ realSticks: true }));
  await join(guest, room.link, "Mina", "Blue");
  await room.order("/actions", { action: "do", for: 0 });
  await guest.sees("The host played for Mina");
  await room.order("/actions", { action: "do:w-1", for: 0 });
  await guest.press("Menu", "Let the computer stand in");
  await guest.sees("The computer is standing in");
  await guest.press("I’m back");
  await guest.sees("Mina is back");
});

test("the turn timer counts down, and its end is told", async () => {
  const room = await open(tictactoe());
  await join(guest, room.link, "Mina", "X");
  await room.ask("POST", "/settings", { turnSeconds: 3 });
  await page.getByRole("timer").getByText("1", { exact: true }).waitFor();
  await guest.sees("Time is up: the computer plays for Mina");
});

test("a cheer has its sender's face, keeps off a choice, and can be turned off", async () => {
  const room = await open(tictactoe());
  await join(guest, room.link, "Mina", "X");
  await comeIn(other, room.link, "Uncle", "Cow");
  await other.press("Bravo!");
  await page.locator('#cheers img[src$="cow.svg"]').waitFor();
  const [cheers, board] = await Promise.all(["#cheers", "#board"].map((part) => page.locator(part).boundingBox()));
  assert.ok(cheers.y + cheers.height <= board.y);
  await room.ask("POST", "/settings", { noCheers: true });
  await other.button("Bravo!").waitFor({ state: "detached" });
});

test("the bare address asks for the code, and watching needs no name", async () => {
  const room = await open(tictactoe());
  await guest.open(`${proxy.url}/`);
  await guest.type("12");
  await guest.press("Come in");
  await guest.sees("A code has six letters and digits.");
  await guest.type(` ${room.code.toLowerCase()} `);
  await guest.press("Come in");
  await guest.sees("Who are you?");
  await guest.press("Just watch");
  await guest.sees("X to play");
  assert.deepEqual(await guestsIn(room), []);
});
