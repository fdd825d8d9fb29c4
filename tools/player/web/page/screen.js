/**
 * Keeps the canvas sharp and centred, and returns the function that draws on it.
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @returns {() => void}
 */
function openScreen(program, memory) {
	const stage = element("stage");
	const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
	const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
	const image = context.createImageData(canvas.width, canvas.height);
	const colors = new Uint32Array(image.data.buffer);
	const palette = new Uint32Array(256);

	let density = 0;
	function place() {
		density = devicePixelRatio;
		const { width, height } = stage.getBoundingClientRect();
		const fitted = document.body.classList.contains("touch");
		const viewport = program.resize(width * density, height * density, fitted);
		const style = canvas.style;
		[style.left, style.top, style.width, style.height] = viewport.map((n) => `${n / density}px`);
	}
	place();
	new ResizeObserver(place).observe(stage);

	const enlarge = element("enlarge");
	enlarge.hidden = !document.fullscreenEnabled;
	enlarge.onclick = () => {
		enlarge.blur();
		return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
	};

	return () => {
		if (density !== devicePixelRatio) {
			place(); // the window has moved to another display
		}
		// The views are made anew because memory moves when it grows.
		const rgb = new Uint8Array(memory.buffer, program.palette, 3 * palette.length);
		for (let i = 0; i < palette.length; i++) {
			palette[i] = 0xff000000 | rgb[3 * i + 2] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i];
		}
		const pixels = new Uint8Array(memory.buffer, program.screen, colors.length);
		for (let i = 0; i < pixels.length; i++) {
			colors[i] = palette[pixels[i]];
		}
		context.putImageData(image, 0, 0);
	};
}

