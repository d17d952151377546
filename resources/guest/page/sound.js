// Sounds, made on the spot, and the buzz. A browser allows neither before the first tap.
import { recall, remember } from "./memory.js";

// A note is [seconds from the start, hertz, seconds long].
const tunes = {
  turn: [[0, 659, 0.25], [0.14, 880, 0.45]],
  sticks: [[0, 820, 0.05], [0.06, 640, 0.05], [0.1, 940, 0.04], [0.18, 720, 0.06]],
  step: [[0, 420, 0.08]],
  cheer: [[0, 523, 0.15], [0.09, 659, 0.15], [0.18, 784, 0.3]],
  fall: [[0, 392, 0.15], [0.12, 262, 0.35]],
  win: [[0, 523, 0.2], [0.15, 659, 0.2], [0.3, 784, 0.2], [0.45, 1047, 0.7]],
};

let audio;
let muted = recall("muted") === true;

addEventListener("click", wake, true);
addEventListener("pointerup", wake, true);

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

export const isMuted = () => muted;

export function toggleSound() {
  muted = !muted;
  remember("muted", muted);
}

export function play(tune) {
  if (muted || audio?.state !== "running") return;
  for (const [delay, frequency, length] of tunes[tune]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.3, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

// An iPhone has no vibrate.
export function buzz() {
  if (audio) navigator.vibrate?.([120, 60, 120]);
}
