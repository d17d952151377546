// The screens that ask something of a newcomer: the room's code, and their name and face.
import { faces, portrait } from "./art.js";
import { drawBanner } from "./banner.js";
import { button, byId, fill, write } from "./dom.js";
import { gameOf } from "./games.js";
import { code } from "./line.js";
import { recall, remember } from "./memory.js";
import { everyoneIn, guestsOf } from "./people.js";
import { dotted, say } from "./words.js";

function onSubmit(form, submitted) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    submitted();
  });
}

export function askForCode(complain) {
  onSubmit("code", () => {
    const typed = byId("code-field").value.replace(/\s/g, "").toUpperCase();
    const found = typed.match(/(?:^|\/R\/)([A-Z0-9]{6})\/?$/)?.[1];
    if (found) location.assign(found);
    else complain("guest.code-refused");
  });
}

export const drawCode = () => drawBanner({ headline: say("guest.play-together"), detail: say("app.name") });

function rarestFace(room) {
  const wearers = (face) => everyoneIn(room).filter((person) => person.face === face).length;
  return faces.reduce((rarest, face) => (wearers(face) < wearers(rarest) ? face : rarest));
}

export class Join {
  #visit;
  #complain;
  #name = byId("name");
  #face = recall("face");

  constructor(visit, complain) {
    this.#visit = visit;
    this.#complain = complain;
    this.#name.value = recall("name") ?? "";
    this.#name.addEventListener("input", () => this.draw());
    byId("watch").addEventListener("click", () => visit.watchNameless());
    byId("come-in").addEventListener("click", () => this.#enter());
    // Enter puts the keyboard away, which was covering the faces.
    onSubmit("join", () => byId("come-in").focus());
  }

  draw() {
    const { room, entry, pass } = this.#visit;
    const isWaiting = Boolean(entry.wish || pass);
    // A guest who is away may be this one, in another browser.
    const household = [...(room.others ?? []), ...guestsOf(room).filter(({ present }) => !present)];
    this.#face ??= rarestFace(room);
    drawBanner({
      headline: say("guest.who-are-you"), detail: dotted(gameOf(room).title(), code), emblem: portrait(this.#face),
    });
    fill(byId("household"), household.map(({ id, name, face }) =>
      button(id, () => this.#choose(name, face), { class: "chip", "aria-pressed": String(name === this.#name.value) },
        portrait(face), name)));
    fill(byId("faces"), faces.map((face) => button(face, () => this.#choose(this.#name.value, face), {
      "aria-label": say(`people.face-${face}`), "aria-pressed": String(face === this.#face),
    }, portrait(face))));
    write(byId("come-in"), say(isWaiting ? "guest.coming-in" : "guest.come-in"));
    byId("come-in").disabled = isWaiting;
    byId("watch").disabled = isWaiting;
  }

  #choose(name, face) {
    this.#name.value = name;
    this.#face = face;
    this.draw();
  }

  #enter() {
    const name = this.#name.value.trim();
    if (name === "") {
      this.#name.focus();
      this.#complain("guest.name-needed");
      return;
    }
    remember("name", name);
    remember("face", this.#face);
    this.#visit.entry.enter(name, this.#face);
  }
}
