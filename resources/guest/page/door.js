// Plain words, and a way on, for a guest who is not at the table.
import { portrait } from "./art.js";
import { drawBanner, result } from "./banner.js";
import { button, byId, fill, write } from "./dom.js";
import { findPerson } from "./people.js";
import { say } from "./words.js";

// obstacle names what keeps a guest out, if anything does.
export function obstacle({ ending, fault, room, entry }) {
  if (ending) return ending;
  if (!room) return fault ? "unreachable" : "connecting";
  if (room.hostQuit && fault) return "quit";
  return entry.wish?.stage === "asking" ? undefined : entry.wish?.stage;
}

function waysPast(cause, visit) {
  const again = () => visit.comeBack();
  const otherName = { "guest.other-name": () => visit.entry.giveUp() };
  return {
    unknown: { "guest.type-code": () => location.assign("."), "guest.try-again": again },
    removed: { "guest.join-again": again },
    moved: { "guest.join-again": again },
    taken: { "guest.that-is-me": () => visit.entry.claim(), ...otherName },
    claimed: otherName,
    denied: otherName,
  }[cause] ?? {};
}

export function drawDoor({ visit }) {
  const { fault, room, entry } = visit;
  const cause = obstacle(visit);
  const namesake = room && findPerson(room, entry.wish?.namesake);
  const isBusy = cause === "unreachable" && fault === "guest.line-busy";
  drawBanner({ headline: say(`guest.door-${cause}`), detail: room?.turn === null && !namesake ? result(room) : "" });
  fill(byId("notice-face"), portrait(namesake?.face ?? "dog"));
  const name = namesake?.name ?? entry.wish?.name;
  write(byId("notice-text"), say(isBusy ? fault : `guest.door-${cause}-detail`, { Name: name }));
  fill(byId("notice-buttons"), Object.entries(waysPast(cause, visit)).map(([way, take], index) =>
    button(way, take, { class: index === 0 && cause !== "claimed" && "main" }, say(way))));
}
