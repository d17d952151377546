// Who is who in a room, and what to call them.
import { say } from "./words.js";

// findPerson adds the seat, which a watcher lacks.
export function findPerson(room, id) {
  const seated = room.seats.flatMap(({ people }, seat) => people.map((person) => ({ ...person, seat })));
  return [...seated, ...room.watchers].find((person) => person.id === id);
}

export const sideName = (room, seat) => room.seats[seat].name || (room.game === "tictactoe" ? "XO"[seat] : say(`yutnori.side-${seat + 1}`));

// playerName prefers the one person who plays a side with no name.
export function playerName(room, seat) {
  const { name, computer, team = [] } = room.seats[seat];
  if (name) return name;
  if (computer) return room.seats.length === 2 ? say("app.computer") : sideName(room, seat);
  return team.length === 1 ? team[0] : sideName(room, seat);
}

export const listed = (people) => people.map(({ name, present }) => (present ? name : say("together.is-away", { Name: name }))).join(", ");

// members names a side's guests, and then those who play it at the host's screen.
export function members(room, seat) {
  const { computer, people, team = [] } = room.seats[seat];
  if (computer) return say("app.computer");
  const atTheHost = team.filter((name) => !people.some((person) => person.name === name));
  return listed([...people, ...atTheHost.map((name) => ({ name, present: true }))]);
}

export const hasTurn = (room, me) => room.turn !== null && me?.seat === room.turn;

// isCalled holds for the one whose throw it is, and for the whole side when that one has no phone at hand.
export function isCalled(room, me) {
  if (!hasTurn(room, me)) return false;
  const isThrower = ({ name, present }) => present && name === room.thrower;
  return me.name === room.thrower || !room.seats[me.seat].people.some(isThrower);
}
