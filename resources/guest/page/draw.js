// A tournament: its draw, the call for the next teams, and the podium. The room says all that is shown.
import { portrait } from "./art.js";
import { drawBanner } from "./banner.js";
import { button, byId, classes, fill, html } from "./dom.js";
import { buzz, play } from "./sound.js";
import { stakeName } from "./stake.js";
import { dotted, say } from "./words.js";

const resultTime = 6000;
const scraps = 40;

const tieOf = (event, key) => event.ties.find((tie) => tie.key === key);
const isOver = (event) => event.due.length === 0;
const nameOf = (event, team) => event.teams[team]?.name ?? "?";
const sidesOf = (event, { sides }) => ({ First: nameOf(event, sides[0]), Second: nameOf(event, sides[1]) });
const stageOf = ({ title, round }) => say(`cup.stage-${title}`, { N: round + 1 });
const teamOf = (event, me) => event.teams.findIndex(({ people }) => people?.includes(me?.who));

// onBoard gives the tie that the room's game is of, for as long as that goes on.
function onBoard({ event, fixture, turn }) {
  return fixture && turn !== null && event.due.includes(event.called) ? tieOf(event, event.called) : undefined;
}

const upNext = (room) => tieOf(room.event, room.event.due.find((key) => key !== onBoard(room)?.key));

function isUpNext(room, me) {
  const isPlaying = me?.seat !== undefined && onBoard(room);
  return !isPlaying && upNext(room)?.sides.includes(teamOf(room.event, me));
}

// callOf announces a decider, and names the teams that are to get ready.
export function callOf(room, me) {
  if (!room.event) return undefined;
  const next = upNext(room);
  const isDeciding = (onBoard(room) ?? next)?.deciding;
  const call = next && say(isUpNext(room, me) ? "cup.get-ready" : "cup.up-next", sidesOf(room.event, next));
  return dotted(isDeciding && say("podium.decider"), call);
}

// Draw decides when the draw has the screen: between games, unless the guest has chosen otherwise.
export class Draw {
  #redraw;
  #phase;
  #isShown = false;
  #timer;
  #calledFor;
  #crowned;

  constructor(redraw) {
    this.#redraw = redraw;
    byId("open-draw").addEventListener("click", () => this.#choose(!this.#isShown));
  }

  fits({ room }) {
    return Boolean(room.event) && this.#isShown;
  }

  follow({ room, me }) {
    byId("open-draw").hidden = !room?.event;
    if (!room?.event) return;
    const isBetween = isOver(room.event) || room.turn === null || Boolean(room.fixture) && !onBoard(room);
    const isBystander = room.lobby && me?.seat === undefined && teamOf(room.event, me) >= 0;
    const phase = [room.event.id, room.round, isBetween, isBystander, isOver(room.event)].join();
    if (phase !== this.#phase) this.#enter(isBetween || isBystander, room.turn === null);
    this.#phase = phase;

    const calledFor = isUpNext(room, me) && `${room.event.id}/${upNext(room).key}`;
    if (calledFor && calledFor !== this.#calledFor) {
      play("turn");
      buzz();
    }
    this.#calledFor = calledFor;
  }

  draw({ room, me }) {
    const { event } = room;
    const champion = isOver(event) && event.standings[0].team;
    const now = onBoard(room);
    const title = event.name || say("cup.title");
    if (isOver(event) && this.#crowned !== `${event.id}/${champion}`) {
      play("win");
      byId("draw").scrollTop = 0;
    }
    this.#crowned = isOver(event) && `${event.id}/${champion}`;
    drawBanner({
      headline: isOver(event) ? say("guest.champion", { Name: nameOf(event, champion) }) : title,
      detail: isOver(event) ? title : callOf(room, me),
      emblem: portrait(isOver(event) ? event.teams[champion].faces[0] : me?.face),
      fillSeat: isUpNext(room, me) ? 3 : undefined,
    });
    fill(byId("draw"),
      isOver(event) && podium(event),
      stakeLine(event),
      now && button("to-board", () => this.#choose(false), { class: "main" }, say("cup.up-now", sidesOf(event, now))),
      event.form === "league" && table(event),
      stages(event, teamOf(event, me)));
  }

  // A result that has just come is left on the board for a while.
  #enter(isWanted, hasResult) {
    clearTimeout(this.#timer);
    const waits = isWanted && hasResult && document.body.dataset.screen === "table";
    this.#isShown = isWanted && !waits;
    if (waits) this.#timer = setTimeout(() => this.#choose(true), resultTime);
  }

  #choose(isShown) {
    clearTimeout(this.#timer);
    this.#isShown = isShown;
    this.#redraw();
  }
}

function stakeLine(event) {
  const debtors = event.last?.map((team) => nameOf(event, team)).join(" · ");
  const values = { Stake: event.stake && stakeName(event.stake), Name: debtors };
  return event.stake && html("p", { class: "stake" }, say(event.last ? "stake.owed" : "stake.line", values));
}

function podium(event) {
  const step = (place) => {
    const teams = event.standings.filter((line) => line.place === place).map(({ team }) => event.teams[team]);
    return teams.length > 0 && html("li", { class: `side-${place - 1}` },
      html("p", {}, teams.map(({ faces }) => faces.map(portrait))),
      html("div", {}, html("b", {}, place), dotted(...teams.map(({ name }) => name))));
  };
  return html("div", { class: "crowning" },
    html("img", { src: "art/cup.svg", alt: "" }),
    html("ol", {}, [1, 2, 3].map(step)),
    html("p", { class: "confetti", "aria-hidden": true },
      Array.from({ length: scraps }, (_, number) => html("i", { class: `side-${number % 4}` }))));
}

function table(event) {
  const columns = ["won", "drawn", "lost", "points"];
  const headings = [say("cup.won"), say("cup.drawn"), say("cup.lost"), say("cup.points")];
  return html("table", {},
    html("tr", {}, html("td"), headings.map((heading) => html("th", {}, heading))),
    event.standings.map((line) => html("tr", {},
      html("th", {}, `${line.place} `, portrait(event.teams[line.team].faces[0]), nameOf(event, line.team)),
      columns.map((column) => html("td", {}, line[column])))));
}

function stages(event, mine) {
  return [...new Set(event.ties.map(stageOf))].map((stage) => html("div", {},
    html("h2", {}, stage),
    html("ul", { class: "ties" },
      event.ties.filter((tie) => stageOf(tie) === stage).map((tie) => card(event, tie, mine)))));
}

function card(event, tie, mine) {
  const line = (team, side) => {
    const hasWon = team >= 0 && team === tie.winner;
    const mark = tie.wins?.[side] ?? (hasWon ? "✓" : tie.over && tie.winner < 0 && "=");
    const isOut = team < 0 || (tie.winner >= 0 && !hasWon);
    return html("p", { class: classes("", { out: isOut, mine: team >= 0 && team === mine }) },
      portrait(event.teams[team]?.faces[0]), html("span", {}, nameOf(event, team)), mark);
  };
  return html("li", { "aria-current": tie.key === event.due[0] }, tie.sides.map(line));
}
