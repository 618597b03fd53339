/** The table's sounds, made with Web Audio. Nothing is set up until sound is turned on. */

export type Sound = "card" | "deal" | "shuffle" | "peg" | "points" | "win" | "lose";

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
let enabled = false;

/** A volume that rises at once to `level` and dies away over `length` seconds. */
function envelope(audio: AudioContext, at: number, length: number, level: number): GainNode {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(level, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
  volume.connect(audio.destination);
  return volume;
}

/** Card on card or on wood: a puff of noise round one frequency. */
function brush(
  audio: AudioContext,
  at: number,
  frequency: number,
  length: number,
  level: number,
): void {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 }))
    .connect(envelope(audio, at, length, level));
  source.start(at, Math.random() / 2, length);
}

/** A struck wooden bar: its note, and a brief overtone two octaves up. */
function strike(
  audio: AudioContext,
  at: number,
  frequency: number,
  length: number,
  level: number,
): void {
  for (const overtone of [1, 4]) {
    const tone = new OscillatorNode(audio, { frequency: frequency * overtone });
    tone.connect(envelope(audio, at, length / overtone, level / overtone ** 1.5));
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Notes given in semitones above middle C, `gap` seconds apart. */
function tune(audio: AudioContext, at: number, notes: number[], gap: number, length: number): void {
  notes.forEach((note, i) => strike(audio, at + i * gap, 261.63 * 2 ** (note / 12), length, 0.12));
}

const SOUNDS: Record<Sound, (audio: AudioContext, now: number) => void> = {
  card(audio, now) {
    brush(audio, now, 1700, 0.11, 0.35);
    strike(audio, now + 0.015, 150, 0.08, 0.14);
  },
  deal(audio, now) {
    for (let i = 0; i < 6; i++) brush(audio, now + 0.085 * i, 2200 + 300 * (i % 2), 0.1, 0.22);
  },
  shuffle(audio, now) {
    for (let i = 0; i < 20; i++) brush(audio, now + 0.026 * i, 1800 + 70 * i, 0.04, 0.18);
    brush(audio, now + 0.6, 900, 0.14, 0.35);
  },
  peg(audio, now) {
    brush(audio, now, 3000, 0.025, 0.2);
    strike(audio, now, 720, 0.07, 0.18);
  },
  points: (audio, now) => tune(audio, now, [16, 19], 0.09, 0.5),
  win: (audio, now) => tune(audio, now, [7, 12, 16, 19, 16, 19, 24], 0.13, 1.1),
  lose: (audio, now) => tune(audio, now, [7, 4, 2, 0], 0.24, 1),
};

function resume(): void {
  if (!enabled || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

/** Turns sound on or off. It may be called as the page loads: sound then starts at the first tap or key. */
export function setSound(on: boolean): void {
  enabled = on;
  // Browsers let audio start, or start again after a phone call, only from something the user does.
  for (const gesture of ["click", "keydown"]) {
    if (on) addEventListener(gesture, resume, true);
    else removeEventListener(gesture, resume, true);
  }
  if (!on) void context?.suspend();
  else if (navigator.userActivation?.hasBeenActive ?? true) resume();
}

/** Plays a sound now. One that cannot play now is dropped, never saved up. */
export function playSound(sound: Sound): void {
  if (enabled && context?.state === "running") SOUNDS[sound](context, context.currentTime);
}
