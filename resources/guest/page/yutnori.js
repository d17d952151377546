// Yutnori on the table.
import { animal, icon, piece, sticks } from "./art.js";
import { choicesOf, effectsOf, stepsIn, throwName, wayOf } from "./choices.js";
import { byId, fill, html, svg } from "./dom.js";
import { animate } from "./motion.js";
import { playerName, sideName } from "./people.js";
import { forks, layer, paper } from "./sheet.js";
import { play } from "./sound.js";
import { at, pointOf, stations } from "./stations.js";
import { capitalised, dotted, missionAfter, say, stationName } from "./words.js";

const count = (items, wanted) => items.filter((item) => item === wanted).length;
const onBoard = (places) => [...new Set(places)].filter((place) => place in stations);

// The page shouts every throw and the app only some.
const shoutOf = (event) => say(`guest.shout-${event}`) || say(`yutnori.shout-${event}`);

function stepsOf(step) {
  if (step.passed && step.throw !== "nak") return say("guest.passed");
  return stepsIn(step.throw);
}

export const yutnori = {
  title: () => say("yutnori.title"),

  emblem: (seat) => icon(piece(seat)),

  hand(room, seat) {
    const places = room.pieces[seat];
    const [waiting, finished] = [count(places, "w"), count(places, "f")];
    const standing = places.filter((place) => place in stations).map(stationName).join(", ");
    const counts = say("guest.pieces", { Side: sideName(room, seat), Waiting: waiting, Finished: finished });
    const label = standing ? say("guest.pieces-on", { Pieces: counts, Stations: standing }) : counts;
    return html("div", { class: "hand", role: "img", "aria-label": label },
      Array.from({ length: waiting }, () => icon(piece(seat))),
      html("span", { class: "stars" }, "★".repeat(finished)));
  },

  draw(table) {
    const { room, offers } = table;
    const choices = choicesOf(table);
    const stacks = room.pieces.map((places, seat) => onBoard(places).map((place) =>
      svg("g", { transform: at(place), "data-place": place }, piece(seat, count(places, place)))));
    const canFlick = room.actions.includes("throw") && offers.length > 0;
    return {
      board: [paper(room.marks ?? []), layer(choices.drawings, stacks), choices.spots],
      tray: tray(room, canFlick),
      task: task(room),
      buttons: choices.buttons,
      prompt: capitalised(promptFor(room, choices)),
    };
  },

  tell(step) {
    if (step.kind === "referee") return say("guest.referee");
    if (step.kind === "throw") return dotted(throwName(step.throw), stepsOf(step));
    return dotted(throwName(step.throw), ...effectsOf(step), step.to !== "f" && stationName(step.to));
  },

  rulesAt(room, offers) {
    const steps = [...offers.filter(({ kind }) => kind === "move"), ...room.recent.slice(-1)];
    const topics = steps.flatMap((step) => [
      step.effect, step.mark?.kind, step.throw, step.kind === "throw" && step.again && "again",
      forks.includes(step.to) && "fork",
    ]);
    const isSpending = offers[0]?.kind === "move";
    return ["goal", isSpending && room.bank.length > 1 && "bank", ...topics, isSpending && "steps"];
  },

  perform: (step) => ({ throw: toss, move: walk })[step.kind]?.(step),

  cry(step, room) {
    if (step.action === "time-up") {
      return { word: say("yutnori.time-up"), small: say("yutnori.last-round"), tune: "cheer" };
    }
    const again = step.again && say("yutnori.once-more");
    if (step.kind === "throw") {
      const small = again || stepsOf(step);
      const tune = step.again ? "cheer" : step.passed && "fall";
      return { word: shoutOf(step.throw), small, thrown: step.throw, isGrand: step.again, tune };
    }
    const event = step.effect ?? step.mark?.kind;
    if (!event) return { tune: "step" };
    const isOnward = step.mark?.to && missionAfter(step, room);
    const small = dotted(step.mark && step.effect && shoutOf(step.mark.kind), isOnward && shoutOf("mission"), again);
    return { word: shoutOf(event), small, isGrand: step.effect === "catch", tune: event === "pit" ? "fall" : "cheer" };
  },
};

function promptFor(room, choices) {
  if (room.offers[0]?.kind === "move") return say(choices.isPicking ? "yutnori.do-choose" : "yutnori.do-go");
  if (!room.actions.includes("throw")) return say("guest.do-enter");
  return say(room.opening ? "yutnori.do-contest" : "yutnori.flick");
}

// A mission stays until the next piece moves, through the throws in between.
function task(room) {
  const moved = room.recent.findLast(({ kind }) => kind !== "throw");
  const text = missionAfter(moved, room);
  return text && { title: dotted(say("yutnori.shout-mission"), moved.by || playerName(room, moved.seat)), text };
}

function tray(room, canFlick) {
  const { bank = [], recent } = room;
  const fallen = recent.findLast(({ kind }) => kind === "throw")?.throw;
  const chips = [...new Set(bank)].map((thrown) =>
    html("li", {}, animal(thrown), throwName(thrown), count(bank, thrown) > 1 && ` ×${count(bank, thrown)}`));
  return [
    sticks(canFlick ? undefined : fallen),
    chips.length > 0 && html("ul", { class: "bank", "aria-label": say("guest.bank") }, chips),
    canFlick && svg("svg", { class: "flick", viewBox: "0 0 44 100", "aria-hidden": true },
      svg("path", { d: "M22 96V5M4 24 22 5 40 24" })),
  ];
}

function toss(step) {
  const falling = sticks(step.throw);
  const held = byId("mat").querySelector(".sticks");
  if (held) held.replaceWith(falling);
  else fill(byId("mat"), falling);
  play("sticks");
  return Promise.all([...falling.querySelectorAll(".stick")].map((stick, index) => {
    const way = index % 2 ? 1 : -1;
    const aloft = `translate(${(index - 1.5) * 20}px, -${190 + 25 * index}px) rotate(${way * 180}deg) scale(1.25)`;
    return animate(stick, [
      { transform: "translate(0, 0) rotate(0) scale(1)", easing: "ease-out" },
      { transform: aloft, easing: "ease-in" },
      { transform: `translate(0, 0) rotate(${way * 360}deg) scale(1)` },
    ], 460 + 40 * index);
  }));
}

function walk(step) {
  const walker = svg("g", {}, piece(step.seat, step.count));
  const places = [...wayOf(step), ...(step.mark?.to ? [step.mark.to] : [])];
  const frames = places.map(pointOf)
    .map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
  byId("board").querySelector(`[data-place="${step.from}"]`)?.remove();
  byId("board").append(layer(walker));
  return animate(walker, frames, { duration: 130 * (places.length - 1), fill: "forwards" });
}
