// Cheers: sent by those who wait, and seen by all with the sender's face.
import { portrait } from "./art.js";
import { button, byId, html } from "./dom.js";
import { say } from "./words.js";

const kinds = ["clap", "wow", "laugh", "groan"];
const shownFor = 2400;
const lanes = [10, 90, 50, 30, 70];

let lastID;
let risen = 0;

export const cheerButtons = (send) =>
  kinds.map((kind) => button(kind, () => send(kind), { class: "cheer" }, say(`guest.cheer-${kind}`)));

// raiseCheers shows those that are new. The first room that is heard has only old ones.
export function raiseCheers({ cheers = [], noCheers }) {
  const fresh = cheers.filter(({ id }) => id > lastID && !noCheers);
  lastID = Math.max(lastID ?? 0, ...cheers.map(({ id }) => id));
  for (const { face, cheer } of fresh) {
    const bubble = html("p", { class: "chip" }, portrait(face), say(`guest.cheer-${cheer}`));
    bubble.style.setProperty("--across", `${lanes[risen % lanes.length]}%`);
    risen++;
    byId("cheers").append(bubble);
    setTimeout(() => bubble.remove(), shownFor);
  }
}
