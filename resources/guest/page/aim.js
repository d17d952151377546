// Ultimate's cells are smaller than a finger. So a press aims at the nearest on offer, a slide changes it, and
// lifting plays it. Where several boards are lit, a first tap picks one.
import { byId } from "./dom.js";
import { middle, part, sheet } from "./ink.js";
import { isDoubleTap } from "./touch.js";

// How far from a board's middle a finger may slide before it lets go.
const reach = 21;
const board = byId("board");
let table;
let press;
let lastLift;

export const smallSquare = (small) => part(sheet, 3, small - 1);

export const spotSquare = (cell) => part(smallSquare(cell[0]), 3, cell[1] - 1);

export const aimAt = (now) => (table = now);

function offsets(event, square) {
  const { left, top, width } = board.getBoundingClientRect();
  const [x, y] = middle(square);
  return [(100 * (event.clientX - left)) / width - x, (100 * (event.clientY - top)) / width - y];
}

const isWithin = (event, small, most) => offsets(event, smallSquare(small)).every((offset) => Math.abs(offset) <= most);

function nearest(event, things, squareOf) {
  const distance = (thing) => Math.hypot(...offsets(event, squareOf(thing)));
  return [...things].sort((a, b) => distance(a) - distance(b))[0];
}

function slide(event) {
  if (event.pointerId !== press?.id) return;
  const offers = table.offers.filter(({ to }) => Number(to[0]) === press.small);
  const isAiming = press.aims && isWithin(event, press.small, reach);
  press.action = isAiming ? nearest(event, offers, ({ to }) => spotSquare(to))?.action : undefined;
  if (press.action !== table.proposed?.action || press.small !== table.picked) table.choose(press.small, press.action);
}

board.addEventListener("pointerdown", (event) => {
  if (press || event.button || !board.querySelector(".tiny")) return;
  if (!table.offers.length || isDoubleTap(lastLift, event)) return;
  const { lit } = table.room;
  const small = nearest(event, [1, 2, 3, 4, 5, 6, 7, 8, 9], smallSquare);
  if (!lit.includes(small)) return;
  press = { id: event.pointerId, small, aims: lit.length === 1 || small === table.picked };
  board.setPointerCapture(press.id);
  slide(event);
});

board.addEventListener("pointermove", slide);

for (const ending of ["pointerup", "pointercancel"]) {
  board.addEventListener(ending, (event) => {
    if (event.pointerId !== press?.id) return;
    const { small, action } = press;
    press = undefined;
    lastLift = event;
    if (action && ending === "pointerup") table.act(action);
    else table.choose(small);
  });
}
