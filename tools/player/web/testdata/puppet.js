// This runs first in a game's page, and takes over its clock, console and downloads.
{
	let next, now = 0;
	window.requestAnimationFrame = (callback) => { next = callback; };
	document.hasFocus = () => true;
	window.printed = [];
	console.log = console.warn = (line) => printed.push(line);

	const blobs = new Map(), downloads = [];
	URL.createObjectURL = (blob) => (blobs.set(`blob:${blobs.size}`, blob), `blob:${blobs.size - 1}`);
	HTMLAnchorElement.prototype.click = function () { downloads.push([this.download, blobs.get(this.getAttribute("href"))]); };

	window.until = async (done) => {
		while (!done()) {
			if (document.getElementById("fault")?.hidden === false && !done()) throw new Error(document.getElementById("fault").textContent + printed);
			await new Promise((resolve) => setTimeout(resolve, 2));
		}
	};
	window.started = () => until(() => next).then(() => run(1)).then(() => performance.now());
	// run returns the time of each animation frame.
	window.run = (frames) => Array.from({ length: frames }, () => {
		const start = performance.now();
		next(now += 1000 / 60);
		return performance.now() - start;
	});
	// play runs a frame for each set of a gamepad's buttons, with a pause after each as a browser has.
	window.play = async (held) => {
		const times = [];
		for (const bits of held) {
			const pads = [{ index: 0, axes: [], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: bits >> i & 1 })) }];
			navigator.getGamepads = () => pads;
			times.push(...run(1));
			await new Promise((resolve) => setTimeout(resolve));
		}
		return times;
	};
	window.key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code, key: code }));
	window.tap = (codes) => codes.split(" ").forEach((code) => { key("keydown", code); run(2); key("keyup", code); run(2); });
	window.download = async (extension) => {
		const find = () => downloads.find(([name]) => name.endsWith(extension));
		await until(() => (run(1), find()));
		const bytes = new Uint8Array(await downloads.splice(downloads.indexOf(find()), 1)[0][1].arrayBuffer());
		return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
	};
	window.drop = async (name, base64) => {
		const file = new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name);
		document.activeElement.blur();
		dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
		await until(() => document.activeElement.id === "stage");
	};
	// stripe returns the colours of the probe's eight blocks, which no notice covers.
	window.stripe = () => {
		const row = document.getElementById("screen").getContext("2d").getImageData(0, 105, 320, 1).data;
		return Array.from({ length: 8 }, (_, i) => [...row.subarray(160 * i + 4, 160 * i + 7)]).flat();
	};
}
