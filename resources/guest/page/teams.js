// The sides with their people, as the lobby and the menu show them.
import { portrait } from "./art.js";
import { button, html } from "./dom.js";
import { gameOf } from "./games.js";
import { everyoneIn, hasPhone, opponentAt, sideName } from "./people.js";
import { dotted, say } from "./words.js";

export const winsOf = ({ wins }) => wins > 0 && say("guest.score", { N: wins });

function chip(room, person, me) {
  const isAway = hasPhone(room, person) && !person.present;
  const remark = dotted(winsOf(person), isAway && say("people.away"));
  return html("li", { class: "chip", "aria-current": person.id === me?.id },
    portrait(person.face), html("span", {}, person.name, " ", remark && html("small", {}, remark)));
}

const chips = (room, people, me) => html("ul", { class: "chips" }, people.map((person) => chip(room, person, me)));

export const mayTake = (room, seat, me) => room.seats[seat].open && me && !me.barred && me.seat !== seat;

export const seatButton = (room, seat, sit) =>
  button(`seat-${seat}`, () => sit(seat), { class: `side-${seat}` },
    say("guest.join-side", { Side: sideName(room, seat) }));

function team(room, seat, me, sit) {
  const { hosted, face } = room.seats[seat];
  const people = everyoneIn(room).filter((person) => person.seat === seat);
  const opponent = opponentAt(room, seat);
  return html("li", { class: `team side-${seat}` },
    html("h2", {}, gameOf(room).emblem(seat), sideName(room, seat)),
    opponent && html("p", { class: "chip" },
      portrait(face), html("span", {}, opponent, " ", html("small", {}, say("app.computer")))),
    people.length > 0 && chips(room, people, me),
    hosted && html("p", {}, say("guest.hosts-side")),
    sit && mayTake(room, seat, me) && seatButton(room, seat, sit));
}

// teams offers the open sides if it is given a way to sit.
export function teams(room, me, sit) {
  const unseated = everyoneIn(room).filter(({ seat }) => seat === undefined);
  return [
    html("ul", { class: "teams" }, room.seats.map((_, seat) => team(room, seat, me, sit))),
    unseated.length > 0 && html("div", { class: "bystanders" },
      html("h2", {}, say(room.lobby ? "people.not-placed" : "guest.watching")), chips(room, unseated, me)),
  ];
}
