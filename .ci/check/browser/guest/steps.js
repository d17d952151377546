// What a guest does, in English, on a phone of any browser.
import { until } from "../phone.js";
import { Driven } from "./driven.js";
import { Guest } from "./guest.js";

export const browsers = ["chromium", "webkit", "firefox"];

// Every phone can open, reload, type, press, playOffer, photograph and close, and tell its texts, its complaints and what it sees.
export const launch = (browser) => (browser === "chromium" ? Guest.launch() : Driven.launch(browser));

export async function giveName(phone, link, name, face) {
  await phone.open(link);
  await phone.type(name);
  if (face) await phone.press(face);
  await phone.press("Come in");
}

const isIn = (phone) => until("the way in", async () => /^(lobby|table|draw)$/.test(await phone.screen()));

export async function comeIn(phone, link, name, face) {
  await giveName(phone, link, name, face);
  await isIn(phone);
}

export async function takeSide(phone, side) {
  await phone.press(`Join ${side}`);
  await until(`a place on ${side}`, async () => !(await phone.texts()).includes(`Join ${side}`));
}

export async function join(phone, link, name, side) {
  await comeIn(phone, link, name);
  await takeSide(phone, side);
}

// claim ends with the phone waiting for the host's tap.
export async function claim(phone, link, name) {
  await giveName(phone, link, name);
  await phone.press("Yes, that’s me");
  await phone.sees("Ask the host to let you in");
}

// playBig presses the big button, if it is there.
export const playBig = (phone) => phone.playOffer("#controls .main");

// playUntil has the phones play by the big button alone.
export const playUntil = (what, phones, condition) => until(what, condition, async () => {
  for (const phone of phones) await playBig(phone);
});
