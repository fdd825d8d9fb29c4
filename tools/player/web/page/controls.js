/** @param {Program} program */
function listenToKeys(program) {
	addEventListener("keydown", (event) => {
		const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
		const known = program.key(event.code, true, event.repeat);
		if (!shortcut && [...event.key].length === 1) {
			program.type(event.key.codePointAt(0) ?? 0);
		}
		// The browser keeps its shortcuts, and Shift+Tab still leaves the game.
		const leaving = event.code === "Tab" && event.shiftKey;
		if (known && !shortcut && !leaving) {
			event.preventDefault();
		}
	});
	addEventListener("keyup", (event) => {
		program.key(event.code, false, false);
		if (event.key === "Meta") {
			program.blur(); // macOS reports no key that is let go while Command is down
		}
	});
	const showHint = () => { element("hint").hidden = document.hasFocus() || document.body.classList.contains("touch"); };
	addEventListener("focus", showHint);
	addEventListener("blur", () => { program.blur(); showHint(); });
	addEventListener("pointerdown", () => { focus(); showHint(); });
	showHint();
}

/** @param {Program} program */
function listenToPointer(program) {
	const stage = element("stage");
	/** @param {PointerEvent} event */
	function point(event) {
		const { left, top } = stage.getBoundingClientRect();
		program.point((event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio, event.buttons);
	}
	/** The pointer that the game follows: the first to press, until it lets go. @type {number | undefined} */
	let pressing;
	stage.onpointerdown = stage.onpointermove = stage.onpointerup = stage.onpointercancel = (event) => {
		if ((pressing ?? event.pointerId) !== event.pointerId) {
			return;
		}
		pressing = event.buttons ? event.pointerId : undefined;
		point(event);
		if (event.type === "pointerdown" && event.isTrusted && element("fault").hidden) {
			stage.setPointerCapture(event.pointerId);
		}
	};
	document.body.oncontextmenu = () => !element("fault").hidden;
	stage.addEventListener("wheel", (event) => {
		if (document.hasFocus() && !event.ctrlKey && element("fault").hidden) {
			const perNotch = [100, 3, 1][event.deltaMode]; // pixels, lines, pages
			program.wheel(-event.deltaY / perNotch);
			event.preventDefault();
		}
	}, { passive: false });

	let resting = 0;
	addEventListener("mousemove", () => {
		document.body.classList.add("stirred");
		clearTimeout(resting);
		resting = setTimeout(() => document.body.classList.remove("stirred"), 1500);
	});
}

/**
 * The on-screen pad presses player 1's keys. A thumb can slide from one to the next.
 * @param {Program} program
 */
function listenToTouchPad(program) {
	/** The keys under each finger. @type {Map<number, string[]>} */
	const fingers = new Map();
	/** @param {PointerEvent} event */
	function touch(event) {
		const under = /** @type {HTMLElement | null} */ (document.elementFromPoint(event.clientX, event.clientY));
		if (event.buttons) {
			fingers.set(event.pointerId, under?.dataset.keys?.split(" ") ?? []);
		} else {
			fingers.delete(event.pointerId);
		}
		const held = [...fingers.values()].flat();
		for (const button of document.querySelectorAll("b[data-keys]")) {
			const code = button.getAttribute("data-keys") ?? "";
			if (button.classList.contains("held") !== held.includes(code)) {
				program.key(code, button.classList.toggle("held"), false);
			}
		}
	}
	for (const pad of [element("left"), element("right")]) {
		pad.onpointerdown = pad.onpointermove = pad.onpointerup = pad.onpointercancel = pad.onpointerleave = touch;
	}
	document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
	addEventListener("pointerup", (event) => {
		if (event.pointerType === "touch") {
			document.body.classList.add("touch");
		}
	});
}

/**
 * Returns the function that reports the gamepads, which browsers don't do by events.
 * @param {Program} program
 * @returns {() => void}
 */
function listenToGamepads(program) {
	addEventListener("gamepaddisconnected", (event) => program.unplug(event.gamepad.index));
	return () => {
		/** @type {(Gamepad | null)[]} */
		let pads = [];
		try {
			pads = navigator.getGamepads();
		} catch {
			// The page around this one forbids gamepads, or the browser has none.
		}
		for (const pad of pads) {
			if (pad) {
				const buttons = pad.buttons.reduce((bits, button, i) => bits | (i < 16 && button.pressed ? 1 << i : 0), 0);
				program.gamepad(pad.index, buttons, ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0));
			}
		}
	};
}

