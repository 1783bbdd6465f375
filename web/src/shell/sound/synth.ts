// Turns a sound's voices into Web Audio nodes.
import type { Sound, Voice } from "./sound";

export { named } from "./named";

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise. It is the same every time, and so is each sound's peak. */
function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0, seed = 1; i < samples.length; i++) {
    seed = (seed * 48271) % 0x7fffffff;
    samples[i] = seed / 0x40000000 - 1;
  }
  noises.set(context, noise);
  return noise;
}

/** A voice's source, the filter that it leaves by, and what sets its pitch. */
function sourceOf(context: BaseAudioContext, { wave }: Voice) {
  const filter = new BiquadFilterNode(context, wave === "hiss" ? { type: "bandpass", Q: 2 } : { frequency: 3500 });
  if (wave === "hiss" || wave === "rumble") {
    const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    return { source, filter, frequency: filter.frequency };
  }
  const source = new OscillatorNode(context, { type: wave });
  return { source, filter, frequency: source.frequency };
}

/** Plays a sound now, with its times multiplied by `stretch`. The result is its volume. */
export function synthesise(context: BaseAudioContext, sound: Sound, stretch = 1): AudioParam {
  const output = new GainNode(context);
  output.connect(context.destination);
  // What is set for the very present would be partly past when the audio thread came to it.
  const now = context.currentTime + 0.02;
  let playing = sound.length;
  for (const voice of sound) {
    const { pitch, level, at = 0, length, rise = 0.003, hold = 0 } = voice;
    const time = (seconds: number) => now + (at + seconds) * stretch;
    const { source, filter, frequency } = sourceOf(context, voice);
    for (const [index, hertz] of pitch.entries()) {
      if (index === 0) frequency.setValueAtTime(hertz, time(0));
      else frequency.exponentialRampToValueAtTime(hertz, time((length * index) / (pitch.length - 1)));
    }
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time(0));
    envelope.gain.linearRampToValueAtTime(level, time(rise));
    envelope.gain.setValueAtTime(level, time(rise + hold));
    envelope.gain.exponentialRampToValueAtTime(level / 200, time(length));
    source.connect(filter).connect(envelope).connect(output);
    source.onended = () => --playing || output.disconnect();
    source.start(time(0));
    source.stop(time(length));
  }
  return output.gain;
}
