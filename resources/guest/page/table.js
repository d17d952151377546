// The screen of play: the sides, the board, the tray and the controls.
import { portrait } from "./art.js";
import { bannerOf, drawBanner } from "./banner.js";
import { controls } from "./controls.js";
import { byId, fill, html, write } from "./dom.js";
import { callOf } from "./draw.js";
import { gameOf } from "./games.js";
import { everyoneIn, faceAt, opponentAt, playerName, sideName } from "./people.js";
import { announcement } from "./stake.js";
import { mayTake, seatButton, winsOf } from "./teams.js";
import { keepFocus } from "./touch.js";
import { dotted, say } from "./words.js";

const leaders = 4;

// A table is what main.js tells every screen. Its offers are those that can be taken now.
export function drawTable(table) {
  const { room, me, offers, news, rule } = table;
  const { board, columns, tray, task, buttons, prompt } = gameOf(room).draw(table);
  const story = lastStep(room) || gameOf(room).title();
  const announced = announcement(room);
  const call = callOf(room, me);
  const isQuiet = offers.length > 0 || task;
  document.body.classList.toggle("can-flick", offers.some(({ action }) => action === "throw"));
  document.body.classList.toggle("choosing", offers.some(({ kind }) => kind === "move"));
  drawBanner(bannerOf(room, me, prompt));
  fill(byId("sides"), room.seats.map((_, seat) => side(room, seat)));
  byId("board").className = room.game;
  byId("board").style.setProperty("--columns", columns ?? "");
  fill(byId("board"), board);
  fill(byId("mat"), room.turn === null ? podium(room) : tray);
  fill(byId("note"),
    announced && html("p", { class: "announced" }, html("b", {}, announced)),
    task && html("p", { class: "task" }, html("b", {}, task.title), " ", task.text),
    news ? html("p", {}, news) : rule && html("p", { class: "rule" }, rule),
    tally(room) || (!news && !rule && !isQuiet && html("p", {}, story)),
    !isQuiet && series(room),
    !isQuiet && call && html("p", { class: "rule" }, call),
    openSides(table));
  fill(byId("controls"), controls(table, buttons));
  write(byId("story"), dotted(story, announced, news, rule));
  keepFocus(byId("table"));
}

function lastStep(room) {
  const step = room.recent.at(-1);
  if (step?.action === "time-up") return say("yutnori.time-up");
  return step && dotted(step.by || playerName(room, step.seat), gameOf(room).tell(step, room));
}

function series({ bestOf, score, winner }) {
  if (!bestOf) return undefined;
  const decided = score.reduce((sum, wins) => sum + wins);
  const game = winner === null ? decided + 1 : decided;
  const ordinal = say(`guest.game-${game}`) || say("guest.later-game", { N: game });
  return html("p", {}, say(`guest.series-${bestOf}`, { Game: ordinal }));
}

// tally gives the evening's leaders, once a game is over. The menu has everyone.
function tally(room) {
  const winners = everyoneIn(room).filter(winsOf).sort((a, b) => b.wins - a.wins).slice(0, leaders);
  return room.turn === null && winners.length > 0 && html("p", { class: "tally" },
    html("b", {}, say("guest.tonight")), " ",
    winners.map((person) => html("span", {}, portrait(person.face), ` ${person.name} ${person.wins}`)));
}

// openSides offers someone who watches the sides that they are let in to.
function openSides({ room, me, visit }) {
  const open = [...room.seats.keys()].filter((seat) => mayTake(room, seat, me));
  return room.turn !== null && me?.seat === undefined && open.length > 0 &&
    html("p", { class: "row" }, open.map((seat) => seatButton(room, seat, () => visit.sit(seat))));
}

const placeName = (index) => say(`yutnori.place-${index + 1}`);

function side(room, seat) {
  const { team = [], open } = room.seats[seat];
  const place = room.seats.length > 2 ? room.places?.indexOf(seat) ?? -1 : -1;
  const wins = winsOf({ wins: room.score?.[seat] });
  const players = opponentAt(room, seat) || team.join(", ") || say(open ? "guest.seat-empty" : "guest.at-the-host");
  return html("li", { class: `side-${seat}`, "aria-current": seat === room.turn },
    html("p", {}, html("b", {}, portrait(faceAt(room, seat)), sideName(room, seat)), wins && html("span", {}, wins)),
    html("small", {}, dotted(place >= 0 && placeName(place), players)),
    gameOf(room).hand(room, seat));
}

const podium = (room) => room.places?.length > 2 && html("ol", { class: "podium" }, room.places.map((seat, place) =>
  html("li", { class: `side-${seat}` }, html("b", {}, placeName(place)), html("span", {}, playerName(room, seat)))));
