// Yutnori's offers as buttons: first a piece, unless only one can move, and then where it goes.
import { animal, piece } from "./art.js";
import { button, classes, html, svg } from "./dom.js";
import { lineThrough } from "./sheet.js";
import { at, edgeOf, pointOf, sheet } from "./stations.js";
import { dotted, missionAfter, say, stationName } from "./words.js";

const unique = (items) => [...new Set(items)];

export const throwName = (thrown) => say(`yutnori.throw-${thrown}`);

export const effectsOf = (step) => [step.effect, step.mark?.kind].map((effect) => say(`yutnori.effect-${effect}`));

export const stepsIn = (thrown) => say(`guest.steps-${thrown}`);

const labelOf = (way) => [throwName(way.throw), stepsIn(way.throw), ...effectsOf(way)].filter(Boolean);

// A new piece counts its steps from the start.
export const wayOf = ({ from, route }) => [from === "w" ? "20" : from, ...route];

export function choicesOf({ room, offers, picked, proposed, pick, act }) {
  const moves = offers.filter(({ kind }) => kind === "move");
  const movers = unique(moves.map(({ from }) => from));
  const mover = movers.length === 1 ? movers[0] : proposed?.from ?? picked;
  const ways = moves.filter(({ from }) => from === mover);
  const isAlone = (way) => ways.every((other) => other === way || other.to !== way.to);
  const targets = ways.filter(isAlone);
  const pickable = movers.length > 1 ? movers.filter((place) => !targets.some(({ to }) => to === place)) : [];
  const side = `side-${room.turn}`;

  function spot(place, key, onPress, attributes, label) {
    const element = button(key, onPress, { ...attributes, class: `spot ${side} ${edgeOf(place)} ${attributes.class}` },
      label && html("span", {}, label.map((part) => html("b", {}, part))));
    const [x, y] = pointOf(place);
    element.style.setProperty("--x", `${(100 * x) / sheet}%`);
    element.style.setProperty("--y", `${(100 * y) / sheet}%`);
    return element;
  }

  const target = (way) => spot(way.to, way.action, () => act(way.action), {
    class: classes("target", { proposed: way === proposed }),
    "aria-label": dotted(...labelOf(way), missionAfter(way, room), way.to !== "f" && stationName(way.to)),
  }, labelOf(way));

  const handle = (place) => spot(place, place, () => pick(place === mover ? undefined : place), {
    class: mover ? "" : "beckons", "aria-pressed": String(place === mover),
    "aria-label": place === "w" ? say("guest.new-piece") : say("guest.piece-on", { Station: stationName(place) }),
  }, place === "w" && [say("guest.new-piece")]);

  const throwButton = ({ action, throw: thrown }) =>
    button(action, () => act(action), { class: "throw" }, animal(thrown), throwName(thrown));

  const wayButton = (way) =>
    button(way.action, () => act(way.action), { class: classes("throw", { proposed: way === proposed }) },
      dotted(throwName(way.throw), ...effectsOf(way)));

  return {
    isPicking: movers.length > 0 && !mover,
    drawings: [
      (proposed ? [proposed] : ways).map((way) => lineThrough(wayOf(way), classes(`route ${side}`, { proposed }))),
      movers.includes("w") && svg("g", { transform: at("w") }, piece(room.turn)),
      ways.some(({ to }) => to === "f") && svg("text", { class: "star", transform: at("f") }, "★"),
    ],
    spots: [targets.map(target), pickable.map(handle)],
    // Several throws may finish the same piece, and one spot could not tell them apart.
    buttons: [
      ...ways.filter((way) => !isAlone(way)).map(wayButton),
      ...offers.filter((offer) => offer.kind === "throw" && offer.throw).map(throwButton),
    ],
  };
}
