// The lines at the top: whose turn it is, and what to do.
import { byId, fill, write } from "./dom.js";
import { gameOf } from "./games.js";
import { hasTurn, isCalled, playerName, sideName } from "./people.js";
import { dotted, say } from "./words.js";

export function drawBanner({ headline, detail = "", emblem, fillSeat }) {
  byId("banner").className = fillSeat === undefined ? "" : `called side-${fillSeat}`;
  fill(byId("emblem"), emblem);
  write(byId("headline"), headline);
  write(byId("detail"), detail);
  document.title = dotted(headline, say("app.name"));
}

export function result(room) {
  if (room.winner === null) return say("tictactoe.drawn");
  return say(room.champion ? "guest.champion" : "guest.wins", { Name: playerName(room, room.winner) });
}

export function bannerOf(room, me, prompt) {
  const { turn, winner } = room;
  const { emblem } = gameOf(room);
  const isSeated = me?.seat !== undefined;
  const role = isSeated ? say("guest.you-are", { Side: sideName(room, me.seat) }) : say("guest.watching");
  if (turn === null && winner === null) return { headline: result(room), detail: say("guest.over") };
  if (turn === null) return { headline: result(room), detail: say("guest.over"), emblem: emblem(winner), fillSeat: winner };
  const headline = isCalled(room, me)
    ? say("guest.your-turn", { Name: me.name })
    : say("yutnori.turn", { Name: room.thrower || playerName(room, turn) });
  if (hasTurn(room, me)) return { headline, detail: dotted(prompt, sideName(room, turn)), emblem: emblem(turn), fillSeat: turn };
  if (room.lobby) return { headline: say("guest.lobby"), detail: dotted(role, say("guest.lobby-detail")), emblem: isSeated && emblem(me.seat) };
  return { headline, detail: role, emblem: emblem(turn) };
}
