// The turn timer, counted down from what the room last told.
import { byId, write } from "./dom.js";

const short = 5;
let tick;

export function drawTimer(visit) {
  const { room, heardAt, fault, ending } = visit;
  const left = room?.turnLeft && !fault && !ending ? room.turnLeft - (performance.now() - heardAt) : 0;
  const seconds = Math.ceil(left / 1000);
  write(byId("timer"), seconds > 0 ? String(seconds) : "");
  byId("timer").classList.toggle("short", seconds <= short);
  clearTimeout(tick);
  if (left > 0) tick = setTimeout(drawTimer, (left % 1000) + 1, visit);
}
