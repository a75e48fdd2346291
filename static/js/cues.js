// The sounds and vibrations of a hit, a miss and a win. The sounds are synthesised, so there is no audio file.

/** Indexed by `ui::Cue`. Frequencies are in hertz; a vibration alternates milliseconds on and off. */
const CUES = [
  { frequencies: [659, 880], noteSeconds: 0.07, vibration: [15] },
  { frequencies: [247, 196], noteSeconds: 0.11, vibration: [50, 40, 50] },
  { frequencies: [523, 659, 784, 1047, 784, 1047], noteSeconds: 0.11, vibration: [30, 50, 30, 50, 140] },
];
const PEAK_GAIN = 0.18;
const ATTACK_SECONDS = 0.01;
const DECAY_SECONDS = 0.35;

/** @type {AudioContext | undefined} */
let audioContext;

function resumeAudio() {
  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") audioContext.resume().catch(() => undefined);
  return audioContext;
}

// Safari starts audio only within an input event, whereas a cue follows the worker's reply.
for (const type of ["click", "keydown"]) addEventListener(type, resumeAudio, { capture: true, once: true });

/** @param {number} cueIndex */
export function playCue(cueIndex) {
  const cue = CUES[cueIndex];
  if (!cue) return;
  navigator.vibrate?.(cue.vibration);
  const context = resumeAudio();
  for (const [noteIndex, frequency] of cue.frequencies.entries()) {
    const startTime = context.currentTime + noteIndex * cue.noteSeconds;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, startTime);
    envelope.gain.linearRampToValueAtTime(PEAK_GAIN, startTime + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, startTime + DECAY_SECONDS);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + DECAY_SECONDS);
  }
}
