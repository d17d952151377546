// The lines at the top: whose turn it is, and what to do.
import { portrait } from "./art.js";
import { byId, fill, write } from "./dom.js";
import { gameOf } from "./games.js";
import { faceAt, hasTurn, isCalled, playerName, sideName } from "./people.js";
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

function roleOf(room, me) {
  if (me?.standIn) return say("guest.standing-in");
  if (me?.seat !== undefined) return say("guest.you-are", { Side: sideName(room, me.seat) });
  return say(me && !me.barred ? "guest.until-next" : "guest.watching");
}

export function bannerOf(room, me, prompt) {
  const { turn, winner } = room;
  const emblem = (seat) => portrait(faceAt(room, seat)) ?? gameOf(room).emblem(seat);
  if (turn === null) {
    const over = { headline: result(room), detail: say("guest.over") };
    return winner === null ? over : { ...over, emblem: emblem(winner), fillSeat: winner };
  }
  const headline = isCalled(room, me)
    ? say("guest.your-turn", { Name: me.name })
    : say("guest.turn", { Name: room.thrower || playerName(room, turn) });
  if (!hasTurn(room, me)) return { headline, detail: roleOf(room, me), emblem: emblem(turn) };
  const detail = room.covered ? say("guest.standing-in") : dotted(prompt, sideName(room, turn));
  return { headline, detail, emblem: emblem(turn), fillSeat: turn };
}
