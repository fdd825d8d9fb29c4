/**
 * Keeps the screen sharp and centred, and draws the program's layers on it.
 * @param {Program} program
 * @param {WebAssembly.Memory} memory
 * @returns {{place: (crt?: boolean) => void, draw: (layers: number) => void}}
 */
function openScreen(program, memory) {
	const stage = element("stage"), tube = element("tube");
	const [canvas, enlarged] = ["screen", "enlarged"].map((id) => /** @type {HTMLCanvasElement} */ (element(id)));
	const [context, enlarger] = [canvas, enlarged].map((c) => /** @type {CanvasRenderingContext2D} */ (c.getContext("2d", { alpha: false })));
	const { width, height } = canvas;
	const image = context.createImageData(width, height);
	const colors = new Int32Array(image.data.buffer);
	const palette = new Int32Array(256);
	let density = 0;

	/** @param {boolean} [crt] */
	function place(crt = tube.classList.contains("crt")) {
		density = devicePixelRatio;
		const area = stage.getBoundingClientRect();
		const viewport = program.resize(Math.round(area.width * density), Math.round(area.height * density));
		if (failed) {
			return;
		}
		const style = tube.style;
		[style.left, style.top, style.width, style.height] = viewport.map((n) => `${n / density}px`);
		tube.classList.toggle("crt", crt);
		// At a small scale that isn't whole, the nearest pixel would drop rows or make them uneven.
		// So the picture is enlarged by a whole number, and the browser smooths it down from there.
		const scale = viewport[2] / width, whole = Math.ceil(scale);
		enlarged.hidden = scale === whole || scale > 3;
		canvas.hidden = !enlarged.hidden;
		if (!enlarged.hidden && enlarged.width !== whole * width) {
			[enlarged.width, enlarged.height] = [whole * width, whole * height];
			enlarger.imageSmoothingEnabled = false;
		}
		present();
	}

	function present() {
		if (!enlarged.hidden) {
			enlarger.drawImage(canvas, 0, 0, enlarged.width, enlarged.height);
		}
	}

	/**
	 * The views are made anew each time, because memory moves when it grows.
	 * @param {number} index
	 */
	function paint(index) {
		const [pixelsAt, palettesAt, paletteCount, opacityAt] = new Uint32Array(memory.buffer, program.layers + 16 * index, 4);
		const pixels = new Uint8Array(memory.buffer, pixelsAt, colors.length);
		const rgb = new Uint8Array(memory.buffer, palettesAt, 3 * palette.length * paletteCount);
		const share = colors.length / paletteCount | 0;
		for (let p = 0; p < paletteCount; p++) {
			for (let i = 0, at = 3 * palette.length * p; i < palette.length; i++, at += 3) {
				palette[i] = 0xff000000 | rgb[at + 2] << 16 | rgb[at + 1] << 8 | rgb[at];
			}
			if (opacityAt) {
				blend(pixels, new Uint8Array(memory.buffer, opacityAt, palette.length), p * share, (p + 1) * share);
			} else {
				lookUp(colors, palette, pixels, p * share, (p + 1) * share);
			}
		}
	}

	/** @type {(pixels: Uint8Array, opacity: Uint8Array, start: number, end: number) => void} */
	function blend(pixels, opacity, start, end) {
		for (let i = start; i < end; i++) {
			const alpha = opacity[pixels[i]];
			if (alpha > 0) {
				// Red and blue are mixed in one multiplication, and green in another.
				const over = palette[pixels[i]], under = colors[i], a = alpha + (alpha >> 7), b = 256 - a;
				colors[i] = 0xff000000 | ((over & 0xff00ff) * a + (under & 0xff00ff) * b) >>> 8 & 0xff00ff |
					((over & 0xff00) * a + (under & 0xff00) * b) >>> 8 & 0xff00;
			}
		}
	}

	/** @param {number} layers */
	function draw(layers) {
		if (layers === 0) {
			return;
		}
		if (new Uint32Array(memory.buffer, program.layers, 4)[3]) {
			colors.fill(0xff000000); // even the first layer lets something show through
		}
		for (let index = 0; index < layers; index++) {
			paint(index);
		}
		context.putImageData(image, 0, 0);
		if (density === devicePixelRatio) {
			present();
		} else {
			place(); // the window has moved to another display
		}
	}

	new ResizeObserver(() => place()).observe(stage);
	return { place, draw };
}

/**
 * Gives each pixel from start to end its colour. Their number is a multiple of four.
 * @type {(colors: Int32Array, palette: Int32Array, pixels: Uint8Array, start: number, end: number) => void}
 */
function lookUp(colors, palette, pixels, start, end) {
	for (let i = start; i < end; i += 4) {
		colors[i] = palette[pixels[i]];
		colors[i + 1] = palette[pixels[i + 1]];
		colors[i + 2] = palette[pixels[i + 2]];
		colors[i + 3] = palette[pixels[i + 3]];
	}
}
