// The screens before and after play: choosing a side, and plain words when there is none to choose.
import { drawBanner, result } from "./banner.js";
import { button, byId, fill, html, write } from "./dom.js";
import { gameOf } from "./games.js";
import { code } from "./line.js";
import { recall, remember } from "./memory.js";
import { members, sideName } from "./people.js";
import { dotted, say } from "./words.js";

export const seatCard = (room, seat, remark) => [
  gameOf(room).emblem(seat),
  html("span", {}, html("b", {}, sideName(room, seat)), " ", html("small", {}, dotted(members(room, seat) || say("guest.seat-empty"), remark))),
];

export class Door {
  #visit;
  #complain;
  #name = byId("name");

  constructor(visit, complain) {
    this.#visit = visit;
    this.#complain = complain;
    this.#name.value = recall("name") ?? "";
    byId("watch").addEventListener("click", () => this.#join(undefined));
    // Enter puts the keyboard away, which was covering the sides.
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      byId("join").querySelector("button:enabled").focus();
    });
  }

  drawJoin(room) {
    drawBanner({ headline: gameOf(room).title(), detail: dotted(say("guest.play-together"), code), emblem: gameOf(room).emblem(0) });
    fill(byId("seats"), room.seats.map(({ open, computer }, seat) =>
      button(seat, () => this.#join(seat), { class: `seat side-${seat}`, disabled: !open && "" },
        seatCard(room, seat, !open && !computer && say("guest.seat-closed")))));
  }

  drawNotice() {
    const { ending, fault, room } = this.#visit;
    const cause = ending ?? (fault ? "unreachable" : "connecting");
    const way = { unknown: "guest.try-again", removed: "guest.join-again" }[cause];
    drawBanner({ headline: say(`guest.door-${cause}`), detail: room?.turn === null ? result(room) : "" });
    write(byId("notice-text"), say(fault === "guest.line-busy" && !ending ? fault : `guest.door-${cause}-detail`));
    fill(byId("notice-buttons"), way && button(way, () => this.#visit.comeBack(), { class: "main" }, say(way)));
  }

  #join(seat) {
    if (this.#visit.isAsking) return;
    const name = this.#name.value.trim();
    if (name === "" && seat !== undefined) {
      this.#name.focus();
      this.#complain("guest.name-needed");
      return;
    }
    remember("name", name);
    this.#visit.join(seat, name);
  }
}
