// Every text of the page, in the guest's language.
import { english } from "./english.js";
import { korean } from "./korean.js";
import { recall, remember } from "./memory.js";

const languages = { en: english, ko: korean };
const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
let language = [recall("language"), ...spoken].find((tag) => tag in languages) ?? "en";

// An entry is a text, or a function of the values that go into it.
export function say(id, ...values) {
  const entry = languages[language][id];
  return typeof entry === "function" ? entry(...values) : entry ?? "";
}

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

// missionOf gives a mark's line, if it is a mission.
export const missionOf = (mark) => mark?.kind === "mission" && (say(`mission-${mark.ready}`) || mark.text || say("mission-open"));

export function switchLanguage() {
  language = language === "ko" ? "en" : "ko";
  remember("language", language);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label));
}
