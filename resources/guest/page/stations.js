// Where yutnori's stations lie on a sheet of 370 units. The server makes shared.js from resources/stations.
import { places } from "./shared.js";

export const sheet = 370;
const near = 36;
const far = sheet - near;

export const between = ([x, y], [endX, endY], share) => [x + (endX - x) * share, y + (endY - y) * share];

const onSheet = (share) => near + (far - near) * share;

export const stations = Object.fromEntries(
  Object.entries(places).map(([station, { X, Y }]) => [station, [onSheet(X), onSheet(Y)]]));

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
