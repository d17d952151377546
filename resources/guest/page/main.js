// Wires the visit to the screens.
import { byId, write } from "./dom.js";
import { Door } from "./door.js";
import { greet } from "./fanfare.js";
import { drawMenu } from "./menu.js";
import { hurry } from "./motion.js";
import { findPerson, hasTurn, sideName } from "./people.js";
import { Scenes } from "./scenes.js";
import { drawTable } from "./table.js";
import { dropDoubleTaps, keepFocus, onFlickUp } from "./touch.js";
import { Visit } from "./visit.js";
import { say, translatePage } from "./words.js";

const complaintTime = 3500;

const visit = new Visit({ arrived: (room) => scenes.add(room), changed: draw, refused: complain });
const scenes = new Scenes({ begins: () => drawScreen(), shown });
const door = new Door(visit, complain);

// The place of the piece that was picked, what the owner last did, and what last went wrong.
let picked;
let notice;
let complaint = {};

const me = () => findPerson(scenes.shown, visit.pass?.person);

function offers() {
  const room = scenes.shown;
  const isSettled = !visit.isAsking && !visit.fault && !scenes.isPlaying && room.revision === visit.room.revision;
  return isSettled && hasTurn(room, me()) ? room.offers : [];
}

function act(action) {
  if (offers().some((offer) => offer.action === action)) visit.act(action, scenes.shown.revision);
}

function pick(place) {
  picked = place;
  draw();
}

function complain(cause) {
  clearTimeout(complaint.timer);
  complaint = { cause, timer: cause && setTimeout(complain, complaintTime) };
  draw();
}

function shown(before, steps) {
  const room = scenes.shown;
  if (room.revision !== before?.revision) {
    picked = undefined;
    notice = undefined;
    complaint = {};
  }
  const latest = room.notices.at(-1);
  if (before && latest?.id !== before.notices.at(-1)?.id) notice = latest;
  drawScreen();
  if (document.body.dataset.screen === "table") greet(room, me(), before, steps);
}

// An animation owns the table until it ends, and the table is drawn then.
function draw() {
  if (!scenes.isPlaying) drawScreen();
}

function drawScreen() {
  const room = scenes.shown;
  const screen = visit.ending || !room ? "notice" : visit.pass ? "table" : "join";
  document.body.dataset.screen = screen;
  write(byId("trouble"), screen === "notice" ? "" : say(visit.fault ?? complaint.cause));
  if (screen === "notice") {
    byId("menu").close();
    door.drawNotice();
    return;
  }
  drawMenu(room, me(), visit, draw);
  if (screen === "join") {
    door.drawJoin(room);
    return;
  }
  const news = notice && say(`guest.notice-${notice.kind}`, { Name: notice.name, Side: sideName(room, notice.seat ?? 0) });
  drawTable({ room, me: me(), offers: offers(), picked, news, pick, act });
  keepFocus(byId("table"));
}

// A phone that slept has lost its stream, with no error.
document.addEventListener("visibilitychange", () => document.hidden || visit.connect());
addEventListener("online", () => visit.connect());
byId("table").addEventListener("click", hurry, true);
onFlickUp(byId("table"), () => act("throw"));
dropDoubleTaps();
translatePage();
draw();
visit.connect();
