/** Every sound is made here, from noise and sine waves. */
import { settings } from "../storage/settings.ts";

let context: AudioContext | undefined;

// A browser lets sound start only from a tap or a key, and may suspend it again later.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (!settings.peek().sound) return;
    // After the tap's own frame, since opening the sound device takes a while.
    requestAnimationFrame(() => setTimeout(() => (context ??= new AudioContext())));
    void context?.resume();
  });
}

function fading(audio: AudioContext, at: number, volume: number, length: number): GainNode {
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(0, at);
  fader.gain.linearRampToValueAtTime(volume, at + 0.003);
  fader.gain.exponentialRampToValueAtTime(0.0001, at + length);
  fader.connect(audio.destination);
  return fader;
}

function tone(audio: AudioContext, delay: number, frequency: number, length: number, volume = 0.16) {
  const at = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { frequency });
  wave.connect(fading(audio, at, volume, length));
  wave.start(at);
  wave.stop(at + length);
}

/** Wood on wood: a click of filtered noise over a short low note. */
function knock(audio: AudioContext, delay: number, frequency: number, volume: number) {
  const at = audio.currentTime + delay;
  const buffer = new AudioBuffer({ length: audio.sampleRate / 10, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2.5 }))
    .connect(fading(audio, at, volume * 2, 0.07));
  noise.start(at);
  tone(audio, delay, frequency / 4, 0.11, volume * 0.6);
}

function tune(audio: AudioContext, frequencies: number[], step: number, delay = 0) {
  for (const [index, frequency] of frequencies.entries()) {
    tone(audio, delay + index * step, frequency, 0.6);
    tone(audio, delay + index * step, frequency * 2, 0.25, 0.04);
  }
}

const SOUNDS = {
  move: (audio) => knock(audio, 0, 900, 0.5),
  capture(audio) {
    knock(audio, 0, 1700, 0.55);
    knock(audio, 0.055, 800, 0.6);
  },
  check(audio) {
    knock(audio, 0, 1000, 0.5);
    tune(audio, [880, 1175], 0.09, 0.04);
  },
  refused: (audio) => tone(audio, 0, 160, 0.22, 0.3),
  coins: (audio) => tune(audio, [1568, 2093], 0.07),
  lowTime: (audio) => tune(audio, [988, 988], 0.16),
  win: (audio) => tune(audio, [523, 659, 784, 1047], 0.11, 0.2),
  loss: (audio) => tune(audio, [440, 392, 330], 0.18, 0.2),
  draw: (audio) => tune(audio, [523, 523], 0.2, 0.2),
} satisfies Record<string, (audio: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

/** Undefined while sound is off, or has not been allowed yet. */
export const runningAudio = () =>
  context?.state === "running" && settings.peek().sound ? context : undefined;

export function playSound(sound: Sound): void {
  if (context?.state === "running" && settings.peek().sound) SOUNDS[sound](context);
}
