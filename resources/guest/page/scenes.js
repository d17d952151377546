// Rooms come at the host's pace, and are shown at the eye's.
import { gameOf } from "./games.js";
import { hurry, isStill } from "./motion.js";

export class Scenes {
  // The room on the screen.
  shown;
  isPlaying = false;
  #waiting = [];
  #listener;

  // The listener is told when a step's animation `begins`, and when a room is `shown`, with what was before.
  constructor(listener) {
    this.#listener = listener;
  }

  async add(room) {
    // A cheer, or someone's arrival, is no reason to hurry.
    if (this.#waiting.at(-1)?.revision === room.revision) this.#waiting.pop();
    this.#waiting.push(room);
    if (this.#waiting.length > 2) hurry();
    if (this.isPlaying) return;
    while (this.#waiting.length > 0) await this.#show(this.#waiting.shift());
  }

  async #show(room) {
    const before = this.shown;
    const steps = stepsBetween(before, room);
    this.isPlaying = true;
    if (steps.length === 1 && this.#waiting.length < 2 && !isStill()) {
      this.#listener.begins();
      await gameOf(room).perform(steps[0]);
    }
    this.isPlaying = false;
    this.shown = room;
    this.#listener.shown(before, steps);
  }
}

// After an undo or a rematch, no step leads from one to the other.
function stepsBetween(before, room) {
  const follows = before?.round === room.round && before.moves.every((move, index) => room.moves[index] === move);
  return follows ? room.recent.filter(({ number }) => number > before.moves.length) : [];
}
