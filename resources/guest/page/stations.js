// Where yutnori's stations lie on a sheet of 370 units.
export const sheet = 370;
const near = 36;
const far = sheet - near;

const corners = { 20: [far, far], 5: [far, near], 10: [near, near], 15: [near, far] };

export const tracks = [
  [20, 1, 2, 3, 4, 5], [5, 6, 7, 8, 9, 10], [10, 11, 12, 13, 14, 15], [15, 16, 17, 18, 19, 20],
  [5, 21, 22, 23, 24, 25, 15], [10, 26, 27, 23, 28, 29, 20],
];

export const between = ([x, y], [endX, endY], share) => [x + (endX - x) * share, y + (endY - y) * share];

export const stations = Object.fromEntries(tracks.flatMap((track) =>
  track.map((station, index) => [station, between(corners[track[0]], corners[track.at(-1)], index / (track.length - 1))])));

// A waiting piece is offered beside the first stretch, and a finished one goes to a star beside the last.
const offTrack = { w: [270, 185], f: [185, 276] };

export const pointOf = (place) => stations[place] ?? offTrack[place];

export const at = (place) => `translate(${pointOf(place)})`;

// edgeOf names the edge that a place lies on, from which its label must turn away.
export function edgeOf(place) {
  const [x, y] = pointOf(place);
  if (x === near) return "left";
  if (x === far) return "right";
  return y === far ? "bottom" : "";
}
