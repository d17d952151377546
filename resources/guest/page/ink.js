// Brushwork on a sheet of 100 units, of which the board takes the middle 90.
import { svg } from "./dom.js";

// A stroke tapers, as each layer is thinner and longer than the last.
const brush = (d, width) => svg("g", {}, [0, 1, 2, 3, 4, 5, 6, 7].map((layer) => svg("path", {
  d, pathLength: 20, "stroke-width": width * (1 - layer / 13), "stroke-dasharray": `${6 + 2 * layer} 40`,
})));

const shapes = [["M-28-29Q1-3 29 30", "M29-29Q-2-1-28 29"], ["M-9-29C27-38 44 9 15 26C-17 42-44 2-24-21"]];

// A square is { x, y, side }. part gives one of its size × size parts, from 0.
export const sheet = { x: 5, y: 5, side: 90 };

export function part({ x, y, side }, size, index) {
  side /= size;
  return { x: x + (index % size) * side, y: y + Math.floor(index / size) * side, side };
}

export const middle = ({ x, y, side }) => [x + side / 2, y + side / 2];

export const mark = (seat, square, style = "fresh") =>
  svg("g", { class: `${style} side-${seat}`, transform: `translate(${middle(square)}) scale(${square.side / 100})` },
    shapes[seat].map((d) => brush(d, 14)));

export const box = ({ x, y, side }, style) =>
  svg("rect", { class: style, x: x + 0.7, y: y + 0.7, width: side - 1.4, height: side - 1.4, rx: 2 });

export function grid({ x, y, side }, size, style) {
  const [start, length] = [side * 0.04, side * 0.92];
  return svg("g", { class: style }, Array.from({ length: size - 1 }, (_, line) => {
    const at = ((line + 1) * side) / size;
    const bow = `${line % 2 ? "-" : ""}${side / 150}`;
    const down = `M${x + at} ${y + start}q${bow} ${length / 2} 0 ${length}`;
    const across = `M${x + start} ${y + at}q${length / 2} ${bow} ${length} 0`;
    return [down, across].map((d) => brush(d, side / 60));
  }));
}

export function strike(first, last) {
  const [[x, y], [toX, toY]] = [first, last].map(middle);
  const [dx, dy] = [toX - x, toY - y];
  return svg("g", { class: "fresh strike" }, brush(`M${x - dx / 8} ${y - dy / 8}l${dx * 1.25} ${dy * 1.25}`, 8));
}
