// The row under the thumb: the big button on one's turn, and cheers while one waits.
import { cheerButtons } from "./cheers.js";
import { button } from "./dom.js";
import { hasTurn } from "./people.js";
import { say } from "./words.js";

const big = (label, press) => button(label, press, { class: "main" }, say(label));

// The big button always plays. Where there is a choice, one press shows the room's suggestion and the next makes it.
function bigButton({ room, offers, proposed, propose, act }) {
  const sure = offers.length === 1 ? offers[0] : proposed;
  if (sure) return big(sure.action === "throw" ? "yutnori.throw" : "coach.move", () => act(sure.action));
  // What real sticks showed is not for anyone to choose.
  const hasSuggestion = offers.some(({ action, kind }) => action === room.suggested && kind === "move");
  return hasSuggestion && big("yutnori.choose-for-me", propose);
}

// controls takes the game's own buttons, such as the throws of real sticks.
export function controls(table, buttons) {
  const { room, me, visit } = table;
  if (me?.standIn) return big("guest.back", () => visit.setStandIn(false));
  if (hasTurn(room, me)) return [buttons, bigButton(table)];
  if (!me) return button("come-in", () => visit.leave(), {}, say("guest.come-in"));
  return !room.noCheers && cheerButtons((cheer) => visit.cheer(cheer));
}
