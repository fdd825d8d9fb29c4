/** @returns {boolean} whether the game is waiting for a click */
function isAway() {
	return document.body.classList.contains("away");
}

/** Gives the game the keys, and lets it go on. @param {Program} program */
function resume(program) {
	element("stage").focus({ preventScroll: true });
	document.body.classList.remove("away");
	program.resume();
}

/** Pauses the game when the player leaves it. @param {Program} program */
function listenToFocus(program) {
	if (!framed) {
		element("stage").focus({ preventScroll: true });
	}
	addEventListener("blur", () => program.blur());
	addEventListener("visibilitychange", () => document.hidden && program.blur());
	element("bar").addEventListener("focusin", () => program.blur());
	// A phone doesn't take the focus from a frame that is scrolled out of sight.
	new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || !document.hasFocus() || program.blur()).observe(element("stage"));
	// The click that brings the game back isn't the game's. It is a click, and not a
	// press, so that a finger can still scroll the page around the game.
	for (const id of ["stage", "left", "right"]) {
		element(id).addEventListener("click", () => isAway() && resume(program));
	}
}

/** @param {Program} program */
function listenToKeys(program) {
	/** @param {KeyboardEvent} event */
	function press(event) {
		const down = event.type === "keydown";
		const altGraph = event.getModifierState("AltGraph");
		const control = (event.ctrlKey || event.metaKey) && !altGraph, alt = event.altKey && !altGraph;
		const character = [...event.key].length === 1 ? event.key.codePointAt(0) ?? 0 : 0;
		const onBar = element("bar").contains(/** @type {Node} */ (event.target instanceof Node ? event.target : null));
		// The browser keeps its shortcuts, F5 and F11. Shift+Tab leaves the game, for the bar.
		const shortcut = (control || alt) && !/^(Control|Alt|Meta)/.test(event.code);
		if (down && (onBar || shortcut || event.code === "F5" || event.code === "F11" || event.code === "Tab" && event.shiftKey)) {
			return;
		}
		if (down && isAway() && (event.code === "Tab" || /^(Shift|Control|Alt|Meta)/.test(event.code))) {
			return; // the player is on their way through the page
		}
		const waking = isAway();
		const letter = event.shiftKey || altGraph ? 0 : character;
		program.key(event.code, down, event.repeat, letter, Number(event.shiftKey) | Number(control) << 1 | Number(alt) << 2);
		if (down && character && !waking) {
			program.type(character);
		}
		if (down) {
			event.preventDefault();
		} else if (event.key === "Meta") {
			// macOS reports no key that is let go while Command is down.
			program.blur();
			program.resume();
		}
	}
	addEventListener("keydown", press);
	addEventListener("keyup", press);

	const { keyboard } = /** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */ (/** @type {unknown} */ (navigator));
	keyboard?.getLayoutMap?.().then(
		(layout) => layout.forEach((letter, code) => program.label(code, letter.codePointAt(0) ?? 0)),
		() => {}, // a frame may not ask, and then a key's label is learned when it is pressed
	);
}

/** @param {Program} program */
function listenToPointer(program) {
	const stage = element("stage");
	/** @type {(event: PointerEvent, buttons: number) => void} */
	function point(event, buttons) {
		const { left, top } = stage.getBoundingClientRect();
		program.point((event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio, buttons, event.pointerType === "touch");
	}
	/** The press that the game follows: the latest, so that a resting finger blocks no tap. @type {PointerEvent | undefined} */
	let pressing;
	stage.onpointerdown = (event) => {
		if (isAway() || failed) {
			return;
		}
		if (pressing) {
			point(pressing, 0);
		}
		pressing = event;
		point(event, event.buttons);
		if (event.isTrusted) {
			stage.setPointerCapture(event.pointerId);
		}
	};
	stage.onpointermove = stage.onpointerup = stage.onpointercancel = (event) => {
		if (pressing?.pointerId === event.pointerId) {
			pressing = event.buttons ? event : undefined;
			point(event, event.buttons);
		} else if (!pressing && event.pointerType !== "touch") {
			point(event, 0);
		}
	};
	document.body.oncontextmenu = () => failed;
	stage.addEventListener("wheel", (event) => {
		if (document.hasFocus() && !isAway() && !event.ctrlKey && !failed) {
			const perNotch = [100, 3, 1][event.deltaMode]; // pixels, lines, pages
			program.wheel(-event.deltaY / perNotch);
			event.preventDefault();
		}
	}, { passive: false });
}

/**
 * Returns the function that reports the gamepads, which browsers don't do by events.
 * @param {Program} program
 * @returns {() => void}
 */
function listenToGamepads(program) {
	/** What was last reported of each pad. @type {Map<number, number[]>} */
	const known = new Map();
	addEventListener("gamepaddisconnected", (event) => {
		known.delete(event.gamepad.index);
		program.unplug(event.gamepad.index);
	});
	return () => {
		// The page around this one can forbid gamepads, and a browser can have none.
		for (const pad of attempt(() => navigator.getGamepads(), [])) {
			if (!pad) {
				continue;
			}
			const buttons = pad.buttons.reduce((bits, button, i) => bits | (i < 16 && button.pressed ? 1 << i : 0), 0);
			const axes = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0), state = [buttons, ...axes];
			if (!known.get(pad.index)?.every((value, i) => value === state[i])) {
				known.set(pad.index, state);
				program.gamepad(pad.index, buttons, ...axes);
			}
		}
	};
}
