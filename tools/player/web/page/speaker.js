/**
 * Opens the sound device. Its clock is the last two arguments of program.frame,
 * after which schedule plays the piece of sound that the program has made.
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @returns {{clock: () => [number, number], schedule: () => void, setMuted: (muted: boolean) => void}}
 */
function openSpeaker(program, memory) {
	const sampleRate = 48000;
	if (!globalThis.AudioContext) {
		return { clock: () => [-1, 0], schedule() {}, setMuted() {} };
	}
	const context = new AudioContext({ sampleRate });
	const volume = new GainNode(context);
	volume.connect(context.destination);

	// Browsers allow sound only after one of these, and a phone call takes it away again.
	for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
		addEventListener(gesture, () => context.state === "running" || context.resume(), true);
	}

	return {
		clock: () => context.state === "running"
			? [Math.round(context.currentTime * sampleRate), Math.round((context.baseLatency || 0) * sampleRate)]
			: [-1, 0],

		setMuted(muted) {
			volume.gain.setTargetAtTime(muted ? 0 : 1, context.currentTime, 0.01);
			// An iPhone's silent switch mutes a page unless it is for playback, which also stops the user's own music.
			const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (/** @type {unknown} */ (navigator));
			if (audioSession) {
				audioSession.type = muted ? "ambient" : "playback";
			}
		},

		schedule() {
			const [start, length] = new Float64Array(memory.buffer, program.piece, 2);
			const samples = new Int16Array(memory.buffer, program.samples, 2 * length);
			if (samples.every((sample) => sample === 0)) {
				return;
			}
			const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
			for (const side of [0, 1]) {
				const channel = buffer.getChannelData(side);
				for (let i = 0; i < length; i++) {
					channel[i] = samples[2 * i + side] / 32768;
				}
			}
			const source = new AudioBufferSourceNode(context, { buffer });
			source.connect(volume);
			source.start(start / sampleRate);
		},
	};
}
