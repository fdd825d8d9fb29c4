/**
 * Works the pad on a touch screen. It shows while the player uses their fingers,
 * and goes when they take to a keyboard or a mouse.
 * @param {Program} program
 */
function listenToTouchPad(program) {
	const touchPad = -1;
	const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-button]")]);
	/** @param {HTMLElement} button */
	const bitOf = (button) => 1 << Number(button.dataset.button);

	/**
	 * Returns how far a finger is from an element's centre, in halves of its width and height.
	 * @type {(event: PointerEvent, from: Element) => [number, number]}
	 */
	function offset(event, from) {
		const { left, top, width, height } = from.getBoundingClientRect();
		return [2 * (event.clientX - left) / width - 1, 2 * (event.clientY - top) / height - 1];
	}

	/**
	 * A thumb that starts on the cross steers by its direction from the centre, however far it slides.
	 * @param {PointerEvent} event
	 */
	function steer(event) {
		const [x, y] = offset(event, element("cross"));
		const least = Math.max(Math.hypot(x, y) * Math.sin(Math.PI / 8), 0.2); // eight even directions, round a dead centre
		return Number(y < -least) << 12 | Number(y > least) << 13 | Number(x < -least) << 14 | Number(x > least) << 15;
	}

	/**
	 * Any other finger presses the button that it is on, or close to.
	 * @param {PointerEvent} event
	 */
	function press(event) {
		let bits = 0, nearest = 1.6;
		for (const button of buttons.filter((b) => b.parentElement !== element("cross"))) {
			const distance = Math.hypot(...offset(event, button));
			if (distance < nearest) {
				[bits, nearest] = [bitOf(button), distance];
			}
		}
		return bits;
	}

	/** @type {Map<number, {read: (event: PointerEvent) => number, bits: number}>} */
	const fingers = new Map();
	/** @param {PointerEvent} event */
	function touch(event) {
		if (event.type === "pointerdown" && !isAway()) {
			const onCross = offset(event, element("cross")).every((distance) => Math.abs(distance) < 1.2);
			fingers.set(event.pointerId, { read: onCross ? steer : press, bits: 0 });
		}
		const finger = fingers.get(event.pointerId);
		if (!finger) {
			return;
		}
		finger.bits = finger.read(event);
		if (event.type === "pointerup" || event.type === "pointercancel") {
			fingers.delete(event.pointerId);
		}
		const held = [...fingers.values()].reduce((all, { bits }) => all | bits, 0);
		for (const button of buttons) {
			button.classList.toggle("held", (held & bitOf(button)) !== 0);
		}
		program.gamepad(touchPad, held);
	}
	// A finger's events go to where it began, wherever it slides.
	for (const side of [element("left"), element("right")]) {
		side.onpointerdown = side.onpointermove = side.onpointerup = side.onpointercancel = touch;
	}

	/** @param {boolean} shown */
	function show(shown) {
		if (shown === document.body.classList.contains("touch")) {
			return;
		}
		document.body.classList.toggle("touch", shown);
		if (shown) {
			program.gamepad(touchPad, 0);
		} else {
			fingers.clear();
			program.unplug(touchPad);
		}
	}
	const phone = matchMedia("(pointer: coarse)").matches;
	program.equip(!phone, phone);
	show(phone);
	// The layout changes when a press ends, so that nothing moves under it.
	addEventListener("pointerup", (event) => event.pointerType === "pen" || show(event.pointerType === "touch"));
	addEventListener("keydown", (event) => event.code && show(false));
}
