/** The sounds of a match, made from noise and sine waves. */
import { runningAudio } from "../game/sounds.ts";
import type { Noise } from "./scenes.ts";

function swell(audio: AudioContext, volume: number, rise: number, length: number): GainNode {
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(0, audio.currentTime);
  fader.gain.linearRampToValueAtTime(volume, audio.currentTime + rise);
  fader.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + length);
  fader.connect(audio.destination);
  return fader;
}

function thump(audio: AudioContext, frequency: number, volume: number) {
  const wave = new OscillatorNode(audio, { frequency });
  wave.frequency.exponentialRampToValueAtTime(55, audio.currentTime + 0.12);
  wave.connect(swell(audio, volume, 0.004, 0.18));
  wave.start();
  wave.stop(audio.currentTime + 0.2);
}

/** Noise through a filter that slides from one pitch to another, as a crowd's voice does. */
function rush(audio: AudioContext, from: number, to: number, volume: number, length: number) {
  const buffer = new AudioBuffer({
    length: Math.ceil(audio.sampleRate * length),
    sampleRate: audio.sampleRate,
  });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const voice = new BiquadFilterNode(audio, { type: "bandpass", frequency: from, Q: 1.1 });
  voice.frequency.linearRampToValueAtTime(to, audio.currentTime + length / 2);
  source.connect(voice).connect(swell(audio, volume, length / 6, length));
  source.start();
}

function whistle(audio: AudioContext) {
  const fader = swell(audio, 0.07, 0.05, 0.9);
  // Two near notes beat against each other, like the pea.
  for (const frequency of [2650, 2690]) {
    const wave = new OscillatorNode(audio, { frequency });
    wave.connect(fader);
    wave.start();
    wave.stop(audio.currentTime + 0.9);
  }
}

const NOISES: Record<Noise, (audio: AudioContext) => void> = {
  kick: (audio) => thump(audio, 220, 0.4),
  shot: (audio) => thump(audio, 300, 0.65),
  tackle: (audio) => rush(audio, 1400, 500, 0.4, 0.35),
  roar: (audio) => rush(audio, 600, 1100, 0.6, 3),
  groan: (audio) => rush(audio, 700, 280, 0.45, 1.4),
  whistle,
};

export function playNoise(noise: Noise) {
  const audio = runningAudio();
  if (audio) NOISES[noise](audio);
}
