// Who is who in a room, and what to call them.
import { say } from "./words.js";

export const guestsOf = (room) => [...room.seats.flatMap(({ people }) => people), ...room.watchers];

// everyoneIn adds those who have no phone.
export const everyoneIn = (room) => [...guestsOf(room), ...(room.others ?? [])];

export const findGuest = (room, id) => guestsOf(room).find((person) => person.id === id);

export const findPerson = (room, id) => everyoneIn(room).find((person) => person.id === id);

export const hasPhone = (room, person) => guestsOf(room).includes(person);

export const sideName = (room, seat) =>
  room.seats[seat].name || (room.game === "tictactoe" ? "XO"[seat] : say(`yutnori.side-${seat + 1}`));

// opponentAt names the computer that has a side of its own.
export function opponentAt(room, seat) {
  return say(`people.face-${room.seats[seat].face}`);
}

// playerName prefers the one person who plays a side with no name. A finished game keeps its teams.
export function playerName(room, seat) {
  const { name, team = [] } = room.seats[seat];
  const alone = team.length === 1 ? team[0] : room.seats.length === 2 && opponentAt(room, seat);
  return name || alone || sideName(room, seat);
}

// faceAt is the face of whoever plays for a side now, or else its first.
export function faceAt(room, seat) {
  const { face, team = [], faces = [] } = room.seats[seat];
  return face ?? faces[Math.max(0, team.indexOf(room.thrower))];
}

export const hasTurn = (room, me) => room.turn !== null && !room.lobby && me?.seat === room.turn && !me.standIn;

// isCalled holds for the one whose throw it is, and for the whole side when that one's phone is away.
export function isCalled(room, me) {
  if (!hasTurn(room, me) || room.covered) return false;
  const thrower = room.seats[me.seat].people.find(({ name }) => name === room.thrower);
  return thrower?.id === me.id || thrower?.present === false;
}
