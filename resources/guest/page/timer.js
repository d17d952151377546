// The turn timer and the game's clock, counted down from what the room last told.
import { byId, write } from "./dom.js";

const ticks = {};

const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function drawTimer({ room, heardAt, fault, ending }) {
  const isLive = room && !fault && !ending;
  countDown("timer", isLive && room.turnLeft && heardAt + room.turnLeft, String, 5);
  const isRunning = isLive && room.timeLeft && !room.lobby && !room.hostQuit;
  countDown("clock", isRunning && heardAt + room.timeLeft, minutesAndSeconds, 60);
}

// countDown shows the seconds to an end, if there is one, and marks the last few.
function countDown(id, end, format, few) {
  const left = end ? end - performance.now() : 0;
  const seconds = Math.ceil(left / 1000);
  write(byId(id), seconds > 0 ? format(seconds) : "");
  byId(id).classList.toggle("short", seconds <= few);
  clearTimeout(ticks[id]);
  if (left > 0) ticks[id] = setTimeout(countDown, (left % 1000) + 1, id, end, format, few);
}
