// The lines that stay a while: the room's latest notice, and a rule that this guest meets for the first time.
import { gameOf } from "./games.js";
import { recall, remember } from "./memory.js";
import { hasTurn, sideName } from "./people.js";
import { say } from "./words.js";

// A line goes with the next move that comes after this long.
const readingTime = 5000;

const isRead = (line) => !line || performance.now() - line.since > readingTime;

export class Notes {
  #notice;
  #rule;

  // follow takes each room as it comes on the screen.
  follow(before, room, me) {
    const hasMoved = room.revision !== before?.revision;
    const latest = room.notices.at(-1);
    const isNewGame = room.round !== before?.round || room.lobby !== before.lobby;
    if (isNewGame) this.#rule = undefined;
    if (isNewGame || (hasMoved && isRead(this.#notice))) this.#notice = undefined;
    if (before && latest?.id !== before.notices.at(-1)?.id) this.#notice = { ...latest, since: performance.now() };
    if (hasMoved && (isRead(this.#rule) || room.turn === null)) this.#rule = undefined;
    const isLearning = me && !room.lobby && room.turn !== null;
    if (isLearning && (!this.#rule || (hasMoved && hasTurn(room, me)))) this.#teach(room, me);
  }

  news(room) {
    if (room.hostQuit) return say("guest.door-quit");
    const { kind, seat, name } = this.#notice ?? {};
    const side = room.seats[seat] && sideName(room, seat);
    return say(`guest.notice-${kind}`, { Name: name || side, Side: side });
  }

  rule(room) {
    return this.#rule && say(`guest.rule-${this.#rule.topic}`, { N: room.options.line });
  }

  #teach(room, me) {
    const known = recall("rules") ?? [];
    const topic = gameOf(room).rulesAt(room, hasTurn(room, me) ? room.offers : [])
      .find((topic) => say(`guest.rule-${topic}`, {}) && !known.includes(topic));
    if (!topic) return;
    remember("rules", [...known, topic]);
    this.#rule = { topic, since: performance.now() };
  }
}
