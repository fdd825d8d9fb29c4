/**
 * What the Go program offers. Sizes and points are in device pixels. Pad -1 is the one on a touch screen.
 * @typedef {object} Program
 * @property {number} layers address of four 32-bit numbers for each layer: the addresses of its pixels and palettes, how many palettes, and the address of its opacities or 0
 * @property {number} piece address of two 64-bit floats: when the next piece of sound starts, and its length, in samples
 * @property {number} samples address of that piece: left and right, 16 bits each
 * @property {(seconds: number, clock: number, latency: number) => number} frame runs the ticks that are due, given the sound device's clock (-1 without one) and latency in samples, and tells how many layers to draw
 * @property {(width: number, height: number) => number[]} resize tells the screen's left, top, width and height
 * @property {(code: string, down: boolean, repeat: boolean, letter: number, modifiers: number) => void} key
 * @property {(code: string, down: boolean) => void} press works a hotkey from a button
 * @property {(codePoint: number) => void} type
 * @property {(code: string, codePoint: number) => void} label tells what is printed on a key
 * @property {(keyboard: boolean, touchPad: boolean) => void} equip
 * @property {(x: number, y: number, buttons: number, touch: boolean) => void} point
 * @property {(notches: number) => void} wheel
 * @property {(pad: number, buttons: number, ...axes: number[]) => void} gamepad
 * @property {(pad: number) => void} unplug
 * @property {() => void} blur lets go of everything, and pauses
 * @property {() => void} resume
 * @property {(on: boolean) => void} fullScreen
 * @property {(name: string, data: Uint8Array) => void} open takes a save or a replay
 * @property {() => void} flush writes the save now
 */

/**
 * What the program asks of the page.
 * @typedef {{fullScreen: boolean, showPointer: boolean, away: boolean, rewinds: boolean, online: boolean, crt: boolean}} Wishes
 */

/**
 * What the page offers the program.
 * @typedef {object} Host
 * @property {() => Uint8Array} takeCart
 * @property {string} place the page's address, which tells two games with one id apart
 * @property {string} seed a number, or else the seed is random
 * @property {boolean} focused
 * @property {boolean} forgetful whether the browser takes saves, but drops them when it quits
 * @property {typeof storage} storage
 * @property {Network} network
 * @property {(name: string, data: Uint8Array<ArrayBuffer>) => void} download
 * @property {(extension: string) => void} pick
 * @property {(link: string) => void} copy
 * @property {() => string} paste
 * @property {() => void} wake is called when something has come from the network
 * @property {(wishes: Wishes) => void} grant
 * @property {(program: Program) => void} ready
 */

/**
 * The frame in which a site of carts shows the player. Its equip gives the host a cart, and storage for that cart alone.
 * @typedef {Element & {equip?: (host: Host) => Promise<void>}} SiteFrame
 */

/**
 * What wasm_exec.js defines.
 * @typedef {{Go: new () => {importObject: WebAssembly.Imports, exited: boolean, run(instance: WebAssembly.Instance): Promise<void>}}} GoSupport
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

const framed = parent !== window;

/** Set when the player itself has failed. The console shows a cart's failures on its own screen. */
let failed = false;

/** @param {unknown} cause */
function showFault(cause) {
	if (!failed) {
		failed = true;
		element("fault").textContent = `The game has stopped. Reload the page to start again.\n\n${cause}`;
		element("fault").hidden = false;
	}
}

/**
 * Returns the program with functions that do nothing once one of them has failed.
 * @param {Program} program
 * @returns {Program}
 */
function guarded(program) {
	/** @type {(value: number | Function) => number | Function} */
	const guard = (value) => typeof value === "number" ? value : (/** @type {unknown[]} */ ...values) => {
		try {
			return failed ? undefined : value(...values);
		} catch (error) {
			return showFault(error);
		}
	};
	return /** @type {Program} */ (Object.fromEntries(Object.entries(program).map(([name, value]) => [name, guard(value)])));
}

/**
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @param {Host} host
 */
function play(program, memory, host) {
	const screen = openScreen(program, memory);
	const speaker = openSpeaker(program, memory);
	const grantBar = openBar(program, speaker.setMuted);
	const readGamepads = listenToGamepads(program);
	listenToFocus(program);
	listenToKeys(program);
	listenToPointer(program);
	listenToTouchPad(program);
	host.pick = listenToFiles(program);

	/** The program is in the middle of a frame when it wishes, so this waits for the end. @type {Wishes | undefined} */
	let wishes;
	host.grant = (asked) => { wishes = asked; };
	let online = false, lastFrame = 0;
	/** @param {number} now */
	function step(now) {
		readGamepads();
		const layers = program.frame(now / 1000, ...speaker.clock());
		if (failed) {
			return;
		}
		speaker.schedule();
		if (wishes) {
			document.body.classList.remove("loading");
			document.body.classList.toggle("away", wishes.away);
			document.body.classList.toggle("resting", !wishes.showPointer);
			online = wishes.online;
			grantBar(wishes);
			screen.place(wishes.crt);
			wishes = undefined;
		}
		screen.draw(layers);
	}
	requestAnimationFrame(function frame(now) {
		lastFrame = performance.now();
		step(now);
		if (!failed) {
			requestAnimationFrame(frame);
		}
	});

	// A hidden tab has no animation frames and few timers, so there the other players' packets keep the game going.
	const overdueMilliseconds = 100;
	host.wake = () => {
		if (online && performance.now() - lastFrame > overdueMilliseconds) {
			step(performance.now());
		}
	};
	setInterval(host.wake, overdueMilliseconds);
}

/**
 * Returns a network that also calls wake after it has passed on anything.
 * @param {Network} network
 * @param {() => void} wake
 * @returns {Network}
 */
function waking(network, wake) {
	/** @type {<News>(listen: (news: News) => void) => (news: News) => void} */
	const andWake = (listen) => (news) => {
		listen(news);
		wake();
	};
	return {
		...network,
		openSocket: (address, listen) => network.openSocket(address, andWake(listen)),
		openPath: (stun, listen) => network.openPath(stun, andWake(listen)),
	};
}

/** @param {string} link */
async function copyLink(link) {
	try {
		await navigator.clipboard.writeText(link);
	} catch {
		prompt("Copy the link:", link); // a page over plain http, or inside another site, has no clipboard
	}
}

async function start() {
	if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
		throw new Error("This browser is too old. The game needs Chrome 97, Firefox 113, Safari 16.4 or later.");
	}
	const go = new (/** @type {GoSupport} */ (/** @type {unknown} */ (globalThis))).Go();
	const carts = new Carts();
	const files = await unpack();
	const { instance } = await WebAssembly.instantiate(files[0], { ...go.importObject, volecarts: carts.imports });
	carts.connect(instance);
	/** @type {Host} */
	const host = {
		takeCart: () => files.splice(0)[1],
		place: location.origin + location.pathname,
		seed: new URLSearchParams(location.hash.slice(1)).get("seed") ?? "",
		focused: !framed || document.hasFocus(),
		forgetful: forgetsInFrames(),
		storage,
		network: waking(pageNetwork(), () => host.wake()),
		download,
		copy: copyLink,
		paste: () => prompt("Paste the host's link:") ?? "",
		pick() {},
		wake() {},
		grant() {},
		// A task of its own keeps the page's work off Go's stack.
		ready: (program) => setTimeout(() => play(guarded(program), /** @type {WebAssembly.Memory} */ (instance.exports.mem), host)),
	};
	await /** @type {SiteFrame | null} */ (frameElement)?.equip?.(host);
	Object.assign(globalThis, { voleHost: host });
	await go.run(instance);
	throw new Error("The player has failed. The browser's console may say why.");
}

start().catch(showFault);
