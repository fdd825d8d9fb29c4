/**
 * Works the buttons beside the game, and returns the function that keeps them in step with the program.
 * @param {Program} program
 * @param {(muted: boolean) => void} setMuted
 * @returns {(wishes: Wishes) => void}
 */
function openBar(program, setMuted) {
	const [pause, menu, rewind, mute, enlarge] = ["pause", "menu", "rewind", "mute", "enlarge"].map(element);
	// A click on a button leaves the keys with the game.
	element("bar").onmousedown = (event) => event.preventDefault();

	pause.onclick = () => isAway() ? resume(program) : program.blur();
	menu.onclick = () => {
		resume(program);
		program.press("Escape", true);
	};

	/** @param {boolean} down */
	function holdRewind(down) {
		if (down !== rewind.classList.contains("active")) {
			program.press("F6", rewind.classList.toggle("active", down));
		}
	}
	rewind.onpointerdown = (event) => {
		rewind.setPointerCapture(event.pointerId);
		resume(program);
		holdRewind(true);
	};
	rewind.onkeydown = (event) => holdRewind(event.code === "Space" || event.code === "Enter");
	rewind.onpointerup = rewind.onpointercancel = rewind.onkeyup = () => holdRewind(false);

	const mutedKey = "vole/2/muted";
	setMuted(mute.classList.toggle("active", storage.get(mutedKey) === "true"));
	mute.onclick = () => {
		const muted = mute.classList.toggle("active");
		setMuted(muted);
		storage.set(mutedKey, String(muted));
	};

	const isFull = () => Boolean(document.fullscreenElement);
	const report = () => program.fullScreen(enlarge.classList.toggle("active", isFull()));
	/** @param {boolean} on */
	async function setFull(on) {
		try {
			await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
		} catch {
			report(); // the browser has refused, so the menu's setting goes back
		}
	}
	enlarge.hidden = !document.fullscreenEnabled;
	enlarge.onclick = () => setFull(!isFull());
	document.onfullscreenchange = report;

	let wishedFull = false;
	return (wishes) => {
		pause.classList.toggle("active", wishes.away);
		element("invitation").textContent = document.body.classList.contains("touch") ? "Tap to play" : "Click to play";
		pause.hidden = wishes.online;
		rewind.hidden = !wishes.rewinds;
		if (wishes.fullScreen !== wishedFull && wishes.fullScreen !== isFull()) {
			setFull(wishes.fullScreen);
		}
		wishedFull = wishes.fullScreen;
	};
}
