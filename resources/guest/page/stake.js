// What is at stake, and whether this game decides the series.
import { playerName } from "./people.js";
import { dotted, say } from "./words.js";

export const stakeName = (stake) => say(`stake.ready-${stake.ready}`) || stake.text || say("stake.unknown");

// stakeLine names the stake, and once it has fallen those in last place.
export function stakeLine(room) {
  const { stake, debtors } = room;
  if (!stake) return "";
  const Stake = stakeName(stake);
  if (!debtors) return say("stake.line", { Stake });
  return say("stake.owed", { Stake, Name: dotted(...debtors.map((seat) => playerName(room, seat))) });
}

// announcement is for before the first move, the last round and the end.
export function announcement(room) {
  if (room.lastRound) return say("yutnori.last-round");
  if (room.turn === null) return dotted(room.timedOut && say("yutnori.time-up"), stakeLine(room));
  return room.moves.length === 0 && dotted(room.decider && say("podium.decider"), stakeLine(room));
}
