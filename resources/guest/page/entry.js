// The way into a room: asking under a name, and claiming the place of whoever has that name already.
import { ask, code } from "./line.js";
import { recall, remember } from "./memory.js";
import { findPerson } from "./people.js";

const keyName = `key/${code}`;
const wishName = `wish/${code}`;
const pause = 1500;

const isUnanswered = (status) => status === 0 || status === 429 || status >= 500;

export class Entry {
  // What was asked for, kept through a reload: a `name` and `face`, the `namesake` who has that name, and a `stage`.
  // That is "asking", "taken" (is that you?), "claimed" (the host decides) or "denied".
  wish = recall(wishName);

  #listener;
  #isBusy = false;

  // The listener is told when the guest is `admitted`, is `refused` or has `claimed` a place,
  // and when the wish has `changed`.
  constructor(listener) {
    this.#listener = listener;
  }

  // One key gets one place, whichever tab asks and however often. So it is kept before it is sent.
  get key() {
    if (!recall(keyName)) remember(keyName, crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-"));
    return recall(keyName);
  }

  // A claim has a key of its own, which is of no use under another name if the guest thinks again.
  get #claimKey() {
    return `${this.key.split("/")[0]}/${this.wish.namesake}`;
  }

  enter(name, face) {
    this.#wishFor({ name, face, stage: "asking" });
    this.#knock();
  }

  async claim() {
    if (this.#isBusy) return;
    const wish = this.wish;
    const { status } = await this.#ask(`people/${wish.namesake}/claim`, { key: this.#claimKey });
    if (this.wish !== wish) return;
    if (status === 404) return this.enter(wish.name, wish.face);
    if (status !== 200) return this.#listener.refused(status === 409 ? "guest.claim-waits" : "guest.not-sent");
    this.#wishFor({ ...wish, stage: "claimed" });
    this.#listener.claimed();
  }

  giveUp() {
    if (this.wish) this.#wishFor(undefined);
  }

  // hear goes on after a reload, and once the host has decided.
  hear(room) {
    const { stage, namesake } = this.wish ?? {};
    if (stage === "asking" || (stage === "claimed" && !findPerson(room, namesake)?.claimed)) this.#knock();
  }

  async #knock() {
    const wish = this.wish;
    if (this.#isBusy || !["asking", "claimed"].includes(wish?.stage)) return;
    const key = wish.stage === "claimed" ? this.#claimKey : this.key;
    const { status, answer, refusal } = await this.#ask("watchers", { name: wish.name, face: wish.face, key });
    if (answer) {
      remember(keyName, key);
      this.#listener.admitted(answer);
    } else if (this.wish !== wish || isUnanswered(status)) {
      setTimeout(() => this.#knock(), pause);
    } else if (refusal.person) {
      this.#wishFor({ ...wish, namesake: refusal.person, stage: wish.stage === "claimed" ? "denied" : "taken" });
    } else {
      this.giveUp();
      this.#listener.refused({ 400: "guest.name-refused", 409: "guest.crowded" }[status] ?? "guest.not-sent");
    }
  }

  async #ask(route, body) {
    this.#isBusy = true;
    const result = await ask("POST", route, { body });
    this.#isBusy = false;
    return result;
  }

  #wishFor(wish) {
    this.wish = wish;
    remember(wishName, wish);
    this.#listener.changed();
  }
}
