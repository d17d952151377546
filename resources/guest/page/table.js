// The screen of play: the sides, the board, the tray and the controls.
import { bannerOf, drawBanner } from "./banner.js";
import { byId, fill, html, write } from "./dom.js";
import { gameOf } from "./games.js";
import { hasTurn, listed, members, playerName, sideName } from "./people.js";
import { dotted, say } from "./words.js";

// A table is { room, me, offers, picked, news, pick, act }. Its offers are those that can be taken now.
export function drawTable(table) {
  const { room, me, offers, news } = table;
  const { board, columns, tray, buttons, prompt } = gameOf(room).draw(table);
  const story = news || lastStep(room) || gameOf(room).title();
  document.body.classList.toggle("can-flick", offers.some(({ action }) => action === "throw"));
  drawBanner(bannerOf(room, me, prompt));
  fill(byId("sides"), room.seats.map((_, seat) => side(room, seat)));
  byId("board").className = room.game;
  byId("board").style.setProperty("--columns", columns ?? "");
  fill(byId("board"), board);
  fill(byId("tray"), podium(room) || (room.lobby && !hasTurn(room, me) && lobby(room)) || tray);
  fill(byId("controls"), buttons.length > 0 ? buttons : html("p", {}, story, series(room)));
  write(byId("story"), story);
}

function lastStep(room) {
  const step = room.recent.at(-1);
  return step && dotted(step.by || playerName(room, step.seat), gameOf(room).tell(step, room));
}

function series({ bestOf, score, winner }) {
  if (!bestOf) return undefined;
  const decided = score.reduce((sum, wins) => sum + wins);
  const game = winner === null ? decided + 1 : decided;
  return html("small", {}, say(`guest.series-${bestOf}`, { Game: say(`guest.game-${game}`) || say("guest.later-game", { N: game }) }));
}

const placeName = (index) => say(`yutnori.place-${index + 1}`);

function side(room, seat) {
  const place = room.seats.length > 2 ? room.places?.indexOf(seat) ?? -1 : -1;
  const wins = room.score?.[seat];
  return html("li", { class: `side-${seat}`, "aria-current": seat === room.turn },
    html("p", {}, html("b", {}, sideName(room, seat)), wins > 0 && html("span", {}, say("guest.score", { N: wins }))),
    html("small", {}, dotted(place >= 0 && placeName(place), members(room, seat)) || say("guest.at-the-host")),
    gameOf(room).hand(room, seat));
}

function lobby(room) {
  const everyone = [...room.seats.flatMap(({ people }) => people), ...room.watchers];
  return everyone.length > 0 && html("p", { class: "card" }, html("b", {}, say("guest.who-is-here")), listed(everyone));
}

const podium = (room) => room.turn === null && room.places?.length > 2 && html("ol", { class: "podium" }, room.places.map((seat, place) =>
  html("li", { class: `side-${seat}` }, html("b", {}, placeName(place)), html("span", {}, playerName(room, seat)))));
