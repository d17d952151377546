// Each game can give its `title` and a seat's `emblem` and `hand`, `draw` a table,
// and `tell`, `perform` and `cry` a step. None knows a rule.
import { tictactoe } from "./tictactoe.js";
import { yutnori } from "./yutnori.js";

export const gameOf = (room) => ({ tictactoe, yutnori })[room.game];
