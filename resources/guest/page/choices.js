// Yutnori's offers as buttons: first a piece, unless only one can move, and then where it goes.
import { animal, piece } from "./art.js";
import { button, html, svg } from "./dom.js";
import { lineThrough } from "./sheet.js";
import { at, edgeOf, pointOf, sheet } from "./stations.js";
import { dotted, missionOf, say, stationName } from "./words.js";

const unique = (items) => [...new Set(items)];

export const throwName = (thrown) => say(`yutnori.throw-${thrown}`);

export const outcome = (step) =>
  [throwName(step.throw), say(`yutnori.effect-${step.effect}`), say(`yutnori.effect-${step.mark?.kind}`)].filter(Boolean);

// A new piece counts its steps from the start.
export const wayOf = ({ from, route }) => [from === "w" ? "20" : from, ...route];

export function choicesOf({ room, offers, picked, pick, act }) {
  const moves = offers.filter(({ kind }) => kind === "move");
  const movers = unique(moves.map(({ from }) => from));
  const mover = movers.length === 1 ? movers[0] : picked;
  const ways = moves.filter(({ from }) => from === mover);
  const isAlone = (way) => ways.every((other) => other === way || other.to !== way.to);
  const targets = ways.filter(isAlone);
  const pickable = movers.length > 1 ? movers.filter((place) => !targets.some(({ to }) => to === place)) : [];
  const side = `side-${room.turn}`;

  function spot(place, key, onPress, attributes, label) {
    const element = button(key, onPress, { ...attributes, class: `spot ${side} ${edgeOf(place)} ${attributes.class}` },
      label && html("span", {}, label));
    const [x, y] = pointOf(place);
    element.style.setProperty("--x", `${(100 * x) / sheet}%`);
    element.style.setProperty("--y", `${(100 * y) / sheet}%`);
    return element;
  }

  const target = (way) => spot(way.to, way.action, () => act(way.action), {
    class: "target", "aria-label": dotted(...outcome(way), missionOf(way.mark), way.to !== "f" && stationName(way.to)),
  }, outcome(way).join("\n"));

  const handle = (place) => spot(place, place, () => pick(place === mover ? undefined : place), {
    class: mover ? "" : "beckons", "aria-pressed": String(place === mover),
    "aria-label": place === "w" ? say("guest.new-piece") : say("guest.piece-on", { Station: stationName(place) }),
  }, place === "w" && say("guest.new-piece"));

  const throwButton = ({ action, throw: thrown }) =>
    button(action, () => act(action), { class: thrown ? "throw" : "main" }, animal(thrown), thrown ? throwName(thrown) : say("yutnori.throw"));

  return {
    isPicking: movers.length > 0 && !mover,
    drawings: [
      ways.map((way) => lineThrough(wayOf(way), `route ${side}`)),
      movers.includes("w") && svg("g", { transform: at("w") }, piece(room.turn)),
      ways.some(({ to }) => to === "f") && svg("text", { class: "star", transform: at("f") }, "★"),
    ],
    spots: [targets.map(target), pickable.map(handle)],
    // Several throws may finish the same piece, and one spot could not tell them apart.
    buttons: [
      ...ways.filter((way) => !isAlone(way)).map((way) =>
        button(way.action, () => act(way.action), { class: "throw" }, dotted(...outcome(way)))),
      ...offers.filter(({ kind }) => kind === "throw").map(throwButton),
    ],
  };
}
