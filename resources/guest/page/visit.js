// One guest's visit to the room: their pass, the state of the line, and what they ask for.
import { Entry } from "./entry.js";
import { ask, code, Line } from "./line.js";
import { onRemembered, recall, remember } from "./memory.js";
import { findGuest } from "./people.js";

const passName = `pass/${code}`;

export class Visit {
  // The newest room that was heard, and when.
  room;
  heardAt;
  // The pass of someone who watches without a name is empty.
  pass;
  entry = new Entry({
    admitted: (pass) => this.#hold(pass),
    claimed: () => this.connect(),
    changed: () => this.#listener.changed(),
    refused: (cause) => this.#listener.refused(cause),
  });
  // Why the room is not heard: "guest.line-lost" or "guest.line-busy".
  fault;
  // Why the visit is over: "unknown", "closed", "removed" or "moved".
  ending;
  isAsking = false;

  #line = new Line({ heard: (room) => this.#heard(room), broken: (status) => this.#broken(status) });
  #listener;

  // The listener is told of a room that has `arrived`, of anything else that has `changed`, and of what was `refused`.
  constructor(listener) {
    this.#listener = listener;
    onRemembered(passName, () => this.connect());
  }

  // connect reads the pass afresh, since another tab may have joined.
  connect() {
    this.pass = recall(passName);
    if (this.pass?.token) this.entry.giveUp();
    this.#line.open(this.pass?.token);
  }

  watchNameless() {
    this.#hold({});
  }

  async leave() {
    if (!this.pass?.token) return this.#hold(undefined);
    const { status } = await this.#ask("DELETE", `people/${this.pass.person}`);
    if (status === 200 || status === 401) this.#hold(undefined);
    else this.#fail();
  }

  // sit takes null to watch. Out of the lobby, a seat is taken by joining it with the key that got the pass.
  sit(seat) {
    const { name } = findGuest(this.room, this.pass.person);
    if (this.room.lobby) return this.#order("POST", `people/${this.pass.person}/seat`, { seat });
    return this.#order("POST", "seats", { seat, name, key: this.entry.key });
  }

  setStandIn(isWanted) {
    return this.#order(isWanted ? "POST" : "DELETE", `people/${this.pass.person}/stand-in`);
  }

  // A cheer that is refused or lost is not worth a word.
  cheer(cheer) {
    ask("POST", "cheers", { body: { cheer }, token: this.pass.token });
  }

  // The revision is that of the room on the screen, so a tap cannot act on a position that was not seen.
  async act(action, revision) {
    const { answer } = await this.#ask("POST", "actions", { revision, action });
    if (answer?.revision > this.room.revision) this.#take(answer);
    else if (answer || this.room.revision > revision) this.#listener.changed();
    else this.#fail();
  }

  comeBack() {
    this.ending = undefined;
    this.connect();
    this.#listener.changed();
  }

  async #order(method, route, body) {
    if (this.isAsking) return;
    const { status, answer } = await this.#ask(method, route, body);
    if (answer) this.#listener.changed();
    else this.#fail(status === 403 || status === 409 ? "guest.seat-taken" : undefined);
  }

  async #ask(method, route, body) {
    this.isAsking = true;
    this.#listener.changed();
    const result = await ask(method, route, { body, token: this.pass?.token });
    this.isAsking = false;
    return result;
  }

  // After any failure, a new stream tells how things really stand.
  #fail(cause = "guest.not-sent") {
    this.connect();
    this.#listener.refused(cause);
  }

  #hold(pass) {
    remember(passName, pass);
    this.connect();
    this.#listener.changed();
  }

  #heard(room) {
    this.fault = undefined;
    const isPutOut = !this.pass?.token && ["removed", "moved"].includes(this.ending);
    if (!isPutOut) this.ending = undefined;
    if (room.closed) this.#end("closed");
    else if (this.pass?.token) this.#checkPass(room);
    else this.entry.hear(room);
    // The answer to an action may overtake the stream.
    if (room.revision < this.room?.revision) this.#listener.changed();
    else this.#take(room);
  }

  #checkPass(room) {
    const { person, token, handovers } = this.pass;
    const me = findGuest(room, person);
    if (me && me.handovers === handovers) return;
    if (recall(passName)?.token !== token) return this.connect();
    const hasLeft = room.notices.some((notice) => notice.kind === "left" && notice.person === person);
    if (!hasLeft) this.ending = me ? "moved" : "removed";
    this.#hold(undefined);
  }

  #take(room) {
    this.room = room;
    this.heardAt = performance.now();
    this.#listener.arrived(room);
  }

  #broken(status) {
    this.fault = status === 429 ? "guest.line-busy" : "guest.line-lost";
    if (status === 404) this.#end(this.room || this.pass ? "closed" : "unknown");
    this.#listener.changed();
  }

  #end(ending) {
    this.ending = ending;
    this.fault = undefined;
    this.#line.close();
  }
}
