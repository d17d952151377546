// Tic-tac-toe on the table: one drawing, under a clear button for each cell.
import { aimAt, smallSquare, spotSquare } from "./aim.js";
import { cellMark, icon } from "./art.js";
import { button, classes, fill, svg } from "./dom.js";
import { box, grid, mark, middle, part, sheet, strike } from "./ink.js";
import { dotted, say } from "./words.js";

// It is kept, so that only a new mark is brushed in.
const ink = svg("svg", { class: "ink", viewBox: "0 0 100 100", "aria-hidden": true });

const sizeOf = (room) => room.position.indexOf("/");

const squareOf = (cell, room) => (room.boards ? spotSquare(cell) : part(sheet, sizeOf(room), cell - 1));

// cellsOf lists the cells row by row. In Ultimate one digit names the small board, and one the spot.
function cellsOf(room) {
  const size = sizeOf(room);
  const digit = (row, column) => 3 * Math.floor(row) + Math.floor(column) + 1;
  return Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    return room.boards ? `${digit(row / 3, column / 3)}${digit(row % 3, column % 3)}` : String(index + 1);
  });
}

function cellName(cell, room) {
  const [index, size] = [cellsOf(room).indexOf(cell), sizeOf(room)];
  return say("guest.cell", { Row: Math.floor(index / size) + 1, Column: (index % size) + 1 });
}

function cellButton(cell, { room, offers, act }) {
  const offer = offers.find(({ to }) => to === cell);
  const seat = room.pieces.findIndex((cells) => cells.includes(cell));
  const fate = cell === room.fading && say("guest.goes-next");
  return button(cell, () => offer && act(offer.action), {
    class: classes("cell", { tiny: room.boards }),
    "aria-label": dotted(cellName(cell, room), "XO"[seat] ?? say("guest.empty"), fate),
    "aria-disabled": !offer,
  });
}

const smallBoards = ({ room, picked }) => [...room.boards].map((letter, index) => {
  const square = smallSquare(index + 1);
  const isLit = room.lit?.includes(index + 1);
  const style = classes("lit", { passed: picked && picked !== index + 1 });
  return [isLit && box(square, style), grid(square, 3, "fine"), letter === "-" && box(square, "full")];
});

function marks(room) {
  const isFaint = (cell) => [room.fading, room.waning].includes(cell) || /[xo]/.test(room.boards?.[cell[0] - 1] ?? "");
  return [
    room.pieces.map((cells, seat) => cells.map((cell) =>
      mark(seat, squareOf(cell, room), isFaint(cell) ? "faint" : "fresh"))),
    [...room.boards ?? ""].map((letter, index) =>
      /[xo]/.test(letter) && mark("xo".indexOf(letter), smallSquare(index + 1))),
  ];
}

function goesNext(square) {
  return svg("g", { class: "tag", transform: `translate(${middle(square)[0]} ${square.y + square.side - 3.5})` },
    svg("rect", { x: -12.5, y: -3, width: 25, height: 6, rx: 3 }), svg("text", {}, say("guest.goes-next")));
}

function drawing(table) {
  const { room, proposed } = table;
  const [latest, line] = [room.recent.at(-1)?.to, room.line?.map((cell) => squareOf(cell, room))];
  fill(ink,
    box({ x: 1.3, y: 1.3, side: 97.4 }, "border"),
    room.boards && smallBoards(table),
    latest && box(squareOf(latest, room), "latest"),
    grid(sheet, room.boards ? 3 : sizeOf(room), "bold"),
    line && strike(line[0], line.at(-1)),
    marks(room),
    room.fading && goesNext(squareOf(room.fading, room)),
    proposed && [box(squareOf(proposed.to, room), "proposed"), mark(room.turn, squareOf(proposed.to, room), "aimed")],
    proposed?.sends?.map((small) => box(smallSquare(small), "sends")));
  return ink;
}

function promptOf({ room, picked }) {
  if (!room.boards) return say("guest.do-mark");
  return say(room.lit?.length > 1 && !picked ? "guest.do-board" : "guest.do-spot");
}

export const tictactoe = {
  title: () => say("tictactoe.title"),

  emblem: (seat) => icon(cellMark(seat)),

  hand: () => undefined,

  draw(table) {
    aimAt(table);
    const board = [drawing(table), cellsOf(table.room).map((cell) => cellButton(cell, table))];
    return { board, columns: sizeOf(table.room), tray: [], buttons: [], prompt: promptOf(table) };
  },

  tell: (step, room) => cellName(step.to, room),

  rulesAt(room, offers) {
    const isMet = {
      vanishing: { three: true, faint: room.fading },
      ultimate: { sends: offers.length, boards: true, free: room.lit?.length > 1 && room.moves.length },
    }[room.options.kind] ?? { line: true };
    return Object.keys(isMet).filter((topic) => isMet[topic]);
  },

  perform() {},

  cry: () => ({ tune: "step" }),
};
