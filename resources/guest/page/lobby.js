// The screen before a game: who is on which side. A guest moves themself, and the host starts.
import { portrait } from "./art.js";
import { drawBanner } from "./banner.js";
import { button, byId, fill, html } from "./dom.js";
import { gameOf } from "./games.js";
import { sideName } from "./people.js";
import { stakeLine } from "./stake.js";
import { mayTake, teams } from "./teams.js";
import { dotted, say } from "./words.js";

export function drawLobby({ room, me, visit, news }) {
  const isSeated = me?.seat !== undefined;
  const mayChoose = !isSeated && room.seats.some((_, seat) => mayTake(room, seat, me));
  const sit = (seat) => visit.sit(seat);
  drawBanner({
    headline: say(mayChoose ? "guest.pick-side" : "guest.lobby"),
    detail: dotted(gameOf(room).title(), isSeated && say("guest.you-are", { Side: sideName(room, me.seat) })),
    emblem: portrait(me?.face),
  });
  fill(byId("lobby"),
    teams(room, me, sit),
    room.stake && html("p", {}, html("b", {}, stakeLine(room))),
    html("p", {}, say(me?.barred ? "guest.barred" : "guest.lobby-detail")),
    news && html("p", { role: "status" }, news),
    isSeated && button("watch", () => sit(null), { class: "quiet" }, say("guest.just-watch")));
}
