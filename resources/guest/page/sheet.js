// Yutnori's paper board, with the family's marks.
import { svg, use } from "./dom.js";
import { tracks } from "./shared.js";
import { at, between, pointOf, sheet, stations } from "./stations.js";
import { say } from "./words.js";

const ornaments = { 5: "flower", 10: "flower", 15: "flower", 23: "taegeuk" };
// The stations at which the drawn roads part.
export const forks = ["5", "10", "23"];
const home = "20";
const clouds = [[185, 84], [84, 185], [286, 185], [185, 288]];
const arrows = [
  [20, 1, 0.58], [5, 6, 0.58], [10, 11, 0.58], [15, 16, 0.58],
  [21, 22, 0.5], [26, 27, 0.5], [24, 25, 0.5], [28, 29, 0.5],
];
const signs = { twin: "+1", mission: "!" };

export const layer = (...drawings) => svg("svg", { viewBox: `0 0 ${sheet} ${sheet}`, "aria-hidden": true }, drawings);

export const lineThrough = (places, style) => svg("polyline", { class: style, points: places.map(pointOf).join(" ") });

export function paper(marks) {
  return layer(
    svg("rect", { class: "frame", x: 5, y: 5, width: sheet - 10, height: sheet - 10, rx: 7 }),
    clouds.map(([x, y]) => use("cloud", { x, y })),
    tracks.map((track) => lineThrough(track, "roads")),
    svg("g", { class: "arrows" }, arrows.map(arrow)),
    marks.filter(({ to }) => to).map(leap),
    Object.keys(stations).map(station),
    marks.map(mark));
}

function heading(from, to) {
  const [[x, y], [endX, endY]] = [pointOf(from), pointOf(to)];
  return (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
}

const arrow = ([from, to, share]) =>
  use("arrow", { transform: `translate(${between(pointOf(from), pointOf(to), share)}) rotate(${heading(from, to)})` });

function station(place) {
  const isHome = place === home;
  return svg("g", { transform: at(place) },
    svg("circle", { class: "station", r: isHome || ornaments[place] ? 22 : 13.5 }),
    ornaments[place] && use(ornaments[place]),
    isHome && svg("g", { class: "start" }, svg("circle", { r: 18.5 }), svg("text", {}, say("yutnori.start"))));
}

function mark({ at: place, kind, to }) {
  const sign = to
    ? use("arrow", { transform: `rotate(${heading(place, to)}) translate(1) scale(1.2)` })
    : svg("text", {}, signs[kind] ?? say("yutnori.mark-pit.title"));
  return svg("g", { class: `mark ${kind}`, transform: at(place) }, svg("circle", { r: 15.5 }), sign);
}

// A leap bends inwards, off any road that joins its ends.
function leap({ at: from, to }) {
  const [[x, y], [endX, endY]] = [pointOf(from), pointOf(to)];
  const [middleX, middleY] = between([x, y], [endX, endY], 0.5);
  const [asideX, asideY] = [(y - endY) / 4, (endX - x) / 4];
  const inwards = asideX * (sheet / 2 - middleX) + asideY * (sheet / 2 - middleY) < 0 ? -1 : 1;
  const bend = [middleX + inwards * asideX, middleY + inwards * asideY];
  return svg("path", { class: "leap", d: `M${x} ${y}Q${bend} ${endX} ${endY}` });
}
