/** Telling someone that it is their turn: in the tab's title and, if they want, with a chime. */
import { prefs } from "../prefs.js";

/** @type {AudioContext | undefined} */
let audio;
let asked = false;

/** @param {string} name */
export function setTitle(name) {
  document.title = `${asked ? "● Your turn · " : ""}${name} · Cardnight`;
}

/** @param {boolean} now */
export function yourTurn(now) {
  if (now && !asked && prefs.sound) chime();
  asked = now;
}

export function chime() {
  if (!audio) return;
  for (const [index, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Browsers allow sound only after a tap or a key. */
export function wakeAudio() {
  if (!prefs.sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

addEventListener("click", wakeAudio);
addEventListener("keydown", wakeAudio);
