import * as v from "valibot";
import { stored } from "../kit/stored.ts";

export const soundIsOn = stored("sound", v.boolean(), true);

/** Pitches in hertz, and how long each rings, in seconds. */
const SOUNDS = {
  move: { pitches: [196], ring: 0.09 },
  chat: { pitches: [880], ring: 0.12 },
  turn: { pitches: [523, 784], ring: 0.35 },
  end: { pitches: [392, 523, 659, 784], ring: 0.6 },
} as const;

const NOTE_GAP = 0.11;
const VOLUME = 0.16;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let hasBeenUsed = false;
for (const type of ["click", "keydown"]) {
  addEventListener(
    type,
    () => {
      hasBeenUsed = true;
    },
    { capture: true },
  );
}

/** Struck like a wooden bar, and made on the spot, so there is nothing to download. */
export function playSound(name: keyof typeof SOUNDS): void {
  // A browser would hold back sounds from before the first click, and then play them all at once.
  if (!soundIsOn.peek() || !hasBeenUsed) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { pitches, ring } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + ring);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
