// Tic-tac-toe on the table.
import { cellMark, icon } from "./art.js";
import { button, classes } from "./dom.js";
import { dotted, say } from "./words.js";

function cellName(cell, size) {
  const index = Number(cell) - 1;
  return say("guest.cell", { Row: Math.floor(index / size) + 1, Column: (index % size) + 1 });
}

export const tictactoe = {
  title: () => say("tictactoe.title"),

  emblem: (seat) => icon(cellMark(seat)),

  hand: () => undefined,

  draw({ room, offers, proposed, act }) {
    const { size } = room.options;
    const cells = Array.from({ length: size * size }, (_, index) => String(index + 1)).map((cell) => {
      const seat = room.pieces.findIndex((cells) => cells.includes(cell));
      const offer = offers.find(({ to }) => to === cell);
      return button(cell, () => offer && act(offer.action), {
        class: classes("cell", {
          winning: room.line?.includes(cell), latest: room.recent.at(-1)?.to === cell, proposed: proposed?.to === cell,
        }),
        "aria-label": dotted(cellName(cell, size), "XO"[seat] ?? say("guest.empty")),
        "aria-disabled": !offer,
      }, seat >= 0 && icon(cellMark(seat)));
    });
    return { board: cells, columns: size, tray: [], buttons: [], prompt: say("guest.do-mark") };
  },

  tell: (step, room) => cellName(step.to, room.options.size),

  rulesAt: () => ["line"],

  perform() {},

  cry: () => ({ tune: "step" }),
};
