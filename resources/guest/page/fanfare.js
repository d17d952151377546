// What is shouted, heard and felt as a room comes on the screen.
import { gameOf } from "./games.js";
import { isCalled } from "./people.js";
import { hush, shout } from "./shout.js";
import { buzz, play } from "./sound.js";
import { say } from "./words.js";

let wasCalled = false;

export function greet(room, me, before, steps) {
  const step = steps.at(-1);
  if (step) {
    const isWon = room.turn === null && room.winner !== null;
    const cry = isWon ? { word: say("yutnori.shout-won"), isGrand: true, tune: "win" } : gameOf(room).cry(step, room);
    if (cry.word) shout(cry);
    if (cry.tune) play(cry.tune);
  } else if (room.revision !== before?.revision) {
    hush();
  }

  const called = isCalled(room, me);
  const othersHavePlayed = steps.some(({ seat }) => seat !== me?.seat);
  if (called && (!wasCalled || othersHavePlayed)) {
    play("turn");
    buzz();
  }
  wasCalled = called;
}
