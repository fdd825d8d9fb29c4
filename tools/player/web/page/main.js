/**
 * What the Go program offers. Sizes and points are in device pixels.
 * @typedef {object} Program
 * @property {number} screen address of the pixels
 * @property {number} palette address of the palette
 * @property {number} samples address of what pull gives: left and right, 16 bits each
 * @property {(seconds: number) => number} frame runs the ticks that are due, and tells how many
 * @property {(played: number, seconds: number) => [start: number, count: number]} pull sound to schedule, given the device's clock, in samples
 * @property {(width: number, height: number, fitted: boolean) => number[]} resize tells the screen's left, top, width and height
 * @property {(code: string, down: boolean, repeat: boolean) => boolean} key tells whether the key is the game's
 * @property {(codePoint: number) => void} type
 * @property {(x: number, y: number, buttons: number) => void} point
 * @property {(notches: number) => void} wheel
 * @property {(index: number, buttons: number, ...axes: number[]) => void} gamepad
 * @property {(index: number) => void} unplug
 * @property {() => void} blur lets go of everything
 */

/**
 * What wasm_exec.js defines.
 * @typedef {object} GoSupport
 * @property {new () => {importObject: WebAssembly.Imports, exited: boolean, run(instance: WebAssembly.Instance): Promise<void>}} Go
 * @property {{writeSync(file: number, data: Uint8Array): number}} fs
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function notify(text) {
	const notice = element("notice");
	notice.textContent = text;
	notice.hidden = false;
	setTimeout(() => { notice.hidden = true; }, 6000);
}

/** Shows the first thing that went wrong. @param {unknown} cause */
function showFault(cause) {
	const fault = element("fault");
	if (fault.hidden) {
		fault.textContent = `The game has stopped. Reload the page to start again.\n\n${cause}`;
		fault.hidden = false;
		element("notice").hidden = true;
	}
}

/**
 * Returns a function that gives the end of what the program wrote to standard error, from its panic on.
 * @param {GoSupport["fs"]} fs
 * @returns {() => string}
 */
function watchErrors(fs) {
	const { writeSync } = fs;
	const decoder = new TextDecoder();
	let text = "";
	fs.writeSync = (file, data) => {
		if (file === 2) {
			text = (text + decoder.decode(data)).slice(-65536);
		}
		return writeSync(file, data);
	};
	return () => text.slice(Math.max(text.search(/(panic|fatal error): /), 0));
}

/**
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @param {() => boolean} running
 */
function play(program, memory, running) {
	listenToKeys(program);
	listenToPointer(program);
	listenToTouchPad(program);
	const readGamepads = listenToGamepads(program);
	const draw = openScreen(program, memory);
	const sound = openSpeaker(program, memory);
	element("notice").hidden = true;
	requestAnimationFrame(function frame(now) {
		try {
			readGamepads();
			const ticks = program.frame(now / 1000);
			if (running()) {
				sound(now / 1000);
				if (ticks > 0) {
					draw();
				}
				requestAnimationFrame(frame);
			}
		} catch (error) {
			if (running()) {
				showFault(error); // such as endless recursion, which the browser stops before Go does
			}
		}
	});
}

async function start() {
	const { Go, fs } = /** @type {GoSupport} */ (/** @type {unknown} */ (globalThis));
	const go = new Go();
	const errors = watchErrors(fs);
	const packed = new Blob([fromBase64(element("program").textContent ?? "")]);
	element("program").remove();
	const code = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
	const { instance } = await WebAssembly.instantiate(code, go.importObject);
	const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
	const settings = new URLSearchParams(location.hash.slice(1));
	Object.assign(globalThis, {
		voleHost: {
			...openStorage(document.body.dataset.id ?? ""),
			seed: settings.get("seed") ?? String(crypto.getRandomValues(new BigUint64Array(1))[0]),
			// A task of its own keeps the page's work off Go's stack.
			/** @param {Program} program */
			ready: (program) => setTimeout(() => play(program, memory, () => !go.exited)),
		},
	});
	await go.run(instance);
	showFault(errors());
}

start().catch(showFault);
