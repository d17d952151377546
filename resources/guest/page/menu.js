// The menu: who has come, the missions, the language, the sound, and the way out of a seat.
import { button, byId, fill, html } from "./dom.js";
import { seatCard } from "./door.js";
import { listed } from "./people.js";
import { isMuted, toggleSound } from "./sound.js";
import { dotted, missionOf, otherLanguage, say, stationName, switchLanguage } from "./words.js";

byId("open-menu").addEventListener("click", () => byId("menu").showModal());

export function drawMenu(room, me, visit, redraw) {
  const choice = (id, choose) => button(id, () => {
    byId("menu").close();
    choose();
    redraw();
  }, {}, say(id));

  fill(byId("lobby"),
    room.seats.map((_, seat) => html("li", { class: "seat" }, seatCard(room, seat))),
    room.watchers.length > 0 && html("li", {}, html("b", {}, say("guest.watching")), " ", listed(room.watchers)));
  fill(byId("missions"), (room.marks ?? []).filter(missionOf).map((mark) =>
    html("li", {}, html("b", {}, dotted(say("yutnori.effect-mission"), stationName(mark.at))), " ", missionOf(mark))));
  fill(byId("menu-buttons"),
    choice(otherLanguage(), switchLanguage),
    choice(isMuted() ? "guest.sound-on" : "guest.sound-off", toggleSound),
    visit.pass && choice(me?.seat === undefined ? "guest.take-seat" : "guest.leave", () => visit.leave()));
}
