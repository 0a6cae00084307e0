// Three quiet chimes, made from sine waves.

import { recall, remember } from "../memory.js";

const CHOICE = "sounds";
const LOUDNESS = 0.07;
const SILENCE = 0.0001;
const STRIKE_SECONDS = 0.012;

/** Pitches in hertz, the seconds between them, and how long each rings. The end is the same for winner and loser. */
const CHIMES = {
  turn: { pitches: [587, 880], gap: 0.13, ring: 0.7 },
  chat: { pitches: [1175], gap: 0, ring: 0.22 },
  end: { pitches: [784, 659, 587, 392], gap: 0.18, ring: 1.2 },
};

/** @type {AudioContext | undefined} */
let audio;

export const soundsAreOn = () => recall(CHOICE) !== "off";

export function toggleSounds() {
  remember(CHOICE, soundsAreOn() ? "off" : "on");
  wake().then(() => chime("turn"));
}

/** Browsers let a page make sounds only once it has been touched. */
async function wake() {
  if (!soundsAreOn()) return;
  audio ??= new AudioContext();
  await audio.resume().catch(() => {});
}

/** @param {keyof typeof CHIMES} name */
export function chime(name) {
  // What is played while the browser has sound suspended would all come out at once later.
  if (audio?.state !== "running" || !soundsAreOn()) return;
  const { pitches, gap, ring } = CHIMES[name];
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * gap;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + STRIKE_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

addEventListener("click", wake, true);
addEventListener("keyup", wake, true);
