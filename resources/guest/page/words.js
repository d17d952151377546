// Every text of the page, in the guest's language. The server makes shared.js from resources/text, with
// the messages whose keys stand in this folder: whole, or up to a dash that a placeholder follows.
import { recall, remember } from "./memory.js";
import { messages } from "./shared.js";

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
let language = [recall("language"), ...spoken].find((tag) => tag in messages) ?? "en";

// say fills in a message's {{.Fields}}. A key with no message gives "".
export const say = (key, values) =>
  (messages[language][key] ?? "").replace(/\{\{\.(\w+)\}\}/g, (_, field) => values[field]);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const otherLanguage = () => (language === "ko" ? "settings.language-en" : "settings.language-ko");

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

export const stationName = (station) => say("guest.station", { N: station });

// missionOf gives a mark's line, if it is a mission.
export const missionOf = (mark) =>
  mark?.kind === "mission" && (say(`yutnori.mission-${mark.ready}`) || mark.text || say("yutnori.mission-open"));

// missionAfter gives the line of the mission that a step ends on, which may be at the end of its jump.
export const missionAfter = (step, room) =>
  missionOf(step?.mark?.to ? room.marks.find(({ at }) => at === step.mark.to) : step?.mark);

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  remember("language", language);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}
