// Each game can give its `title` and a seat's `emblem` and `hand`, `draw` a table,
// `tell`, `perform` and `cry` a step, and name the `rulesAt` work in a position. None decides anything.
import { tictactoe } from "./tictactoe.js";
import { yutnori } from "./yutnori.js";

export const gameOf = (room) => ({ tictactoe, yutnori })[room.game];
