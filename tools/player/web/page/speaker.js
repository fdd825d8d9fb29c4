/**
 * Returns the function that schedules the next piece of sound.
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @returns {(seconds: number) => void}
 */
function openSpeaker(program, memory) {
	const sampleRate = 48000;
	const mute = element("mute");
	if (!globalThis.AudioContext) {
		mute.hidden = true;
		return () => {};
	}
	const context = new AudioContext({ sampleRate });
	const volume = new GainNode(context);
	volume.connect(context.destination);

	// Browsers allow sound only after one of these, and a phone call takes it away again.
	for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
		addEventListener(gesture, () => context.state === "running" || context.resume());
	}
	mute.onclick = () => {
		const muted = mute.getAttribute("aria-pressed") === "false";
		mute.setAttribute("aria-pressed", String(muted));
		volume.gain.setTargetAtTime(muted ? 0 : 1, context.currentTime, 0.01);
		mute.blur();
	};

	return (seconds) => {
		if (context.state !== "running") {
			return;
		}
		const [start, length] = program.pull(Math.round(context.currentTime * sampleRate), seconds);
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
	};
}

