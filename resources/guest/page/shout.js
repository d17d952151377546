// A word that passes over the board. It takes no tap, and the game does not wait for it.
import { animal } from "./art.js";
import { byId, html } from "./dom.js";

const shownFor = 1300;
let timer;

export function shout({ word, small, thrown, isGrand }) {
  const stage = byId("shout");
  stage.replaceChildren(html("div", { class: isGrand ? "grand" : undefined },
    animal(thrown),
    html("p", {}, html("b", {}, word), small && html("span", {}, small))));
  clearTimeout(timer);
  timer = setTimeout(hush, shownFor);
}

export const hush = () => byId("shout").replaceChildren();

addEventListener("pointerdown", hush);
