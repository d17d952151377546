// One guest's visit to the room: their pass, the state of the line, and what they ask for.
import { ask, code, Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { findPerson } from "./people.js";

// The pass of someone who watches without giving a name.
const nameless = {};

export class Visit {
  // The newest room that was heard.
  room;
  pass = recall(`pass/${code}`);
  // Why the room is not heard: "guest.line-lost" or "guest.line-busy".
  fault;
  // Why the visit is over: "unknown", "closed" or "removed".
  ending;
  isAsking = false;

  #line = new Line({ heard: (room) => this.#heard(room), broken: (status) => this.#broken(status) });
  #listener;
  // With the same key, a request whose answer was lost gets the same seat again.
  #key = recall(`key/${code}`) ?? crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");

  // The listener is told of a room that has `arrived`, of anything else that has `changed`, and of what was `refused`.
  constructor(listener) {
    this.#listener = listener;
  }

  connect() {
    this.#line.open(this.pass?.token);
  }

  async join(seat, name) {
    if (name === "") return this.#hold(nameless);
    remember(`key/${code}`, this.#key);
    const request = () => this.#ask("POST", seat === undefined ? "watchers" : "seats", { seat, name, key: this.#key });
    let { status, answer } = await request();
    // If only the answer was lost, the seat now shows as full, and could not be tapped again.
    if (status === 0 || status >= 500) ({ status, answer } = await request());
    if (answer) this.#hold(answer);
    else if (status === 409 && seat === undefined) this.#hold(nameless);
    else this.#fail({ 400: "guest.name-refused", 409: "guest.seat-taken" }[status]);
  }

  async leave() {
    if (!this.pass?.token) return this.#hold(undefined);
    const { status } = await this.#ask("DELETE", `people/${this.pass.person}`);
    if (status === 200 || status === 401) this.#hold(undefined);
    else this.#fail();
  }

  // The revision is that of the room on the screen, so a tap cannot act on a position that was not seen.
  async act(action, revision) {
    const { status, answer } = await this.#ask("POST", "actions", { revision, action });
    if (answer?.revision > this.room.revision) this.#take(answer);
    else if (answer || this.room.revision > revision) this.#listener.changed();
    else this.#fail(status === 409 ? "" : undefined);
  }

  comeBack() {
    this.ending = undefined;
    this.connect();
    this.#listener.changed();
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
    this.pass = pass;
    remember(`pass/${code}`, pass);
    this.connect();
    this.#listener.changed();
  }

  #heard(room) {
    this.fault = undefined;
    if (this.ending !== "removed") this.ending = undefined;
    if (room.closed) {
      this.#end("closed");
    } else if (this.pass?.person && !findPerson(room, this.pass.person)) {
      const hasLeft = room.notices.some(({ kind, person }) => kind === "left" && person === this.pass.person);
      this.ending = hasLeft ? undefined : "removed";
      this.#hold(undefined);
    }
    // The answer to an action may overtake the stream.
    if (room.revision < this.room?.revision) this.#listener.changed();
    else this.#take(room);
  }

  #take(room) {
    this.room = room;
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
