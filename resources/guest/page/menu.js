// The menu: who has come, the missions, the language, the sound, a break, and the way out.
import { button, byId, fill, html } from "./dom.js";
import { isMuted, toggleSound } from "./sound.js";
import { teams } from "./teams.js";
import { dotted, missionOf, otherLanguage, say, stationName, switchLanguage } from "./words.js";

byId("open-menu").addEventListener("click", () => byId("menu").showModal());

export function drawMenu({ room, me, visit }, redraw) {
  const choice = (id, choose) => button(id, () => {
    byId("menu").close();
    choose();
    redraw();
  }, {}, say(id));
  const isPlaying = me?.seat !== undefined && !me.standIn && !room.lobby && room.turn !== null;
  const leave = () => (!me || confirm(say("guest.leave-question"))) && visit.leave();

  fill(byId("company"), room && teams(room, me));
  fill(byId("missions"), (room?.marks ?? []).filter(missionOf).map((mark) =>
    html("li", {}, html("b", {}, dotted(say("yutnori.effect-mission"), stationName(mark.at))), " ", missionOf(mark))));
  fill(byId("menu-buttons"),
    choice(otherLanguage(), switchLanguage),
    choice(isMuted() ? "guest.sound-on" : "guest.sound-off", toggleSound),
    isPlaying && choice("guest.step-away", () => visit.setStandIn(true)),
    visit.pass && choice(me ? "guest.leave" : "guest.come-in", leave));
}
