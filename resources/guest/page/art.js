// Pieces, faces, animals and sticks, from the drawings in index.html and the app's own.
import { html, svg, use } from "./dom.js";

const animals = { backdo: "pig", do: "pig", gae: "dog", geol: "sheep", yut: "cow", mo: "horse" };
const storey = 6;

// piece draws a side's piece, or a stack of them, around the origin.
export function piece(seat, count = 1) {
  const shape = `shape-${seat}`;
  const layers = Array.from({ length: Math.min(count, 3) }, (_, level) => -level * storey);
  const top = layers.at(-1);
  return svg("g", { class: `piece side-${seat}` },
    use(shape, { class: "shadow", x: 2, y: 7 }),
    layers.map((y) => [use(shape, { class: "rim", y: y + 3.6 }), use(shape, { class: "face", y })]),
    use(shape, { fill: "url(#gloss)", y: top }),
    use("knight", { y: top }),
    count > 1 && svg("g", { class: "count", transform: `translate(15 ${top - 13})` },
      svg("circle", { r: 9 }), svg("text", {}, String(count))));
}

export const icon = (drawing) => svg("svg", { class: "icon", viewBox: "-23 -22 46 48", "aria-hidden": true }, drawing);

export const cellMark = (seat) => use(seat === 0 ? "cross" : "nought", { class: `cell-mark side-${seat}` });

// The faces that a person can pick. The opponents' come last.
export const faces = ["rabbit", "pig", "dog", "sheep", "cow", "horse", "chick", "magpie", "tiger"];

// Each is fetched at the start and kept, so that no shout waits for its picture.
const pictures = new Map(faces.map((name) => [name, html("img", { src: `art/${name}.svg`, alt: "" })]));

function picture(name, style) {
  const copy = pictures.get(name)?.cloneNode();
  copy?.setAttribute("class", style);
  return copy;
}

export const animal = (thrown) => picture(animals[thrown], `animal ${thrown}`);

export const portrait = (face) => picture(face, "portrait");

// How the sticks lie to show a throw: true is flat side up. The first is the marked one.
const falls = {
  backdo: [true, false, false, false],
  do: [false, false, true, false],
  gae: [true, false, true, false],
  geol: [true, true, false, true],
  yut: [true, true, true, true],
  mo: [false, false, false, false],
  nak: [false, true, false],
};
const inHand = { flat: [true, false, true, false], spread: 30, tilts: [-13, -4, 4, 13] };
const onMat = { spread: 46, tilts: [-7, 5, -3, 9] };

// sticks draws them as a throw fell, or with no throw as they are held.
export function sticks(thrown) {
  const { flat, spread, tilts } = thrown ? { ...onMat, flat: falls[thrown] } : inHand;
  return svg("svg", { class: "sticks", viewBox: "-105 -100 210 205", "aria-hidden": true }, flat.map((isFlat, index) =>
    svg("g", { transform: `translate(${(index - 1.5) * spread} 0) rotate(${tilts[index]})` },
      svg("g", { class: "stick" },
        use("stick", { x: 3, y: 5, opacity: 0.3 }),
        use(isFlat ? "stick-flat" : "stick-round"),
        isFlat && index === 0 && svg("circle", { cy: -46, r: 8.7, fill: "#C8372D" })))));
}
