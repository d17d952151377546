// Wires the visit to the screens.
import { raiseCheers } from "./cheers.js";
import { byId, write } from "./dom.js";
import { drawDoor, obstacle } from "./door.js";
import { Draw } from "./draw.js";
import { greet } from "./fanfare.js";
import { askForCode, drawCode, Join } from "./join.js";
import { code } from "./line.js";
import { drawLobby } from "./lobby.js";
import { drawMenu } from "./menu.js";
import { hurry } from "./motion.js";
import { Notes } from "./notes.js";
import { findGuest, hasTurn } from "./people.js";
import { Scenes } from "./scenes.js";
import { drawTable } from "./table.js";
import { drawTimer } from "./timer.js";
import { dropDoubleTaps, onFlickUp } from "./touch.js";
import { Visit } from "./visit.js";
import { say, translatePage } from "./words.js";

const complaintTime = 3500;

const visit = new Visit({ arrived, changed: draw, refused: complain });
const scenes = new Scenes({ begins: drawScreen, shown });
const join = new Join(visit, complain);
const notes = new Notes();
const tournament = new Draw(draw);

// The first screen that fits is shown. Each has the element in index.html of its id.
const screens = [
  { id: "code", fits: () => code === "", draw: drawCode },
  { id: "notice", fits: ({ room }) => !room || obstacle(visit), draw: drawDoor },
  { id: "join", fits: ({ me }) => !visit.pass || (visit.pass.token && !me), draw: () => join.draw() },
  { id: "draw", fits: (now) => tournament.fits(now), draw: (now) => tournament.draw(now) },
  { id: "lobby", fits: ({ room }) => room.lobby, draw: drawLobby },
  { id: "table", fits: () => true, draw: drawTable },
];

// The place of the piece that was `picked`, or the action that the big button has `proposed`.
let choice = {};
let complaint = {};

const me = () => scenes.shown && findGuest(scenes.shown, visit.pass?.person);

function offers() {
  const room = scenes.shown;
  const isSettled = !visit.isAsking && !visit.fault && !scenes.isPlaying && room.revision === visit.room.revision;
  return isSettled && hasTurn(room, me()) ? room.offers : [];
}

function act(action) {
  if (offers().some((offer) => offer.action === action)) visit.act(action, scenes.shown.revision);
}

function choose(chosen) {
  choice = chosen;
  draw();
}

function complain(cause) {
  clearTimeout(complaint.timer);
  complaint = { cause, timer: cause && setTimeout(complain, complaintTime) };
  draw();
}

function arrived(room) {
  raiseCheers(room);
  scenes.add(room);
}

function shown(before, steps) {
  const room = scenes.shown;
  if (room.revision !== before?.revision) {
    choice = {};
    complaint = {};
  }
  notes.follow(before, room, me());
  drawScreen();
  if (document.body.dataset.screen === "table") greet(room, me(), before, steps);
}

// An animation owns the table until it ends, and the table is drawn then.
function draw() {
  if (!scenes.isPlaying) drawScreen();
}

// What a screen is told.
function state() {
  const room = scenes.shown;
  if (!room) return { visit };
  return {
    visit, room, me: me(), news: notes.news(room), rule: notes.rule(room), offers: offers(), act,
    picked: choice.picked,
    pick: (place) => choose({ picked: place }),
    choose: (picked, proposed) => choose({ picked, proposed }),
    proposed: offers().find(({ action }) => action === choice.proposed),
    propose: () => choose({ proposed: room.suggested }),
  };
}

function drawScreen() {
  const now = state();
  tournament.follow(now);
  const screen = screens.find(({ fits }) => fits(now));
  const isCutOff = screen.id === "notice" && !visit.entry.wish;
  if (document.body.dataset.screen !== screen.id) byId("menu").close();
  document.body.dataset.screen = screen.id;
  for (const { id } of screens) byId(id).hidden = id !== screen.id;
  write(byId("trouble"), isCutOff ? "" : say(visit.fault ?? complaint.cause));
  drawTimer(visit);
  drawMenu(now, draw);
  screen.draw(now);
}

function listen() {
  // A phone that slept has lost its stream, with no error.
  document.addEventListener("visibilitychange", () => document.hidden || visit.connect());
  addEventListener("online", () => visit.connect());
  visit.connect();
}

byId("table").addEventListener("click", hurry, true);
onFlickUp(byId("table"), () => act("throw"));
dropDoubleTaps();
translatePage();
draw();
if (code === "") askForCode(complain);
else listen();
