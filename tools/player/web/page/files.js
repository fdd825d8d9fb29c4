/**
 * Runs something that throws where storage is blocked or full.
 * @template T
 * @param {() => T} action
 * @param {T} otherwise
 * @returns {T}
 */
function attempt(action, otherwise) {
	try {
		return action();
	} catch {
		return otherwise;
	}
}

/** The browser's localStorage. Where it is blocked it seems empty, and set returns false. */
const storage = {
	/** @param {string} key */
	get: (key) => attempt(() => localStorage.getItem(key), null),
	/** @type {(key: string, value: string) => boolean} */
	set: (key, value) => attempt(() => (localStorage.setItem(key, value), true), false),
	/** @param {string} key */
	remove: (key) => attempt(() => localStorage.removeItem(key), undefined),
	keys: () => attempt(() => Object.keys(localStorage).filter((key) => key.startsWith("vole/")), []),
};

/**
 * Safari, and every browser on an iPhone, gives a frame of another site storage
 * that ends when the browser quits. Nothing fails, so this goes by the engine's maker.
 * @returns {boolean}
 */
function forgetsInFrames() {
	return navigator.vendor.startsWith("Apple") && !attempt(() => top?.location.origin === location.origin, false);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
function download(name, data) {
	const link = document.createElement("a");
	link.href = URL.createObjectURL(new Blob([data]));
	link.download = name;
	link.click();
	setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Passes on a file that is dropped on the page, and returns the function that asks for one.
 * @param {Program} program
 * @returns {(extension: string) => void}
 */
function listenToFiles(program) {
	const largest = 256 << 20; // one byte more is enough for the program to refuse it
	/** @param {File | undefined} file */
	async function open(file) {
		if (file) {
			program.open(file.name, new Uint8Array(await file.slice(0, largest + 1).arrayBuffer()));
			element("stage").focus({ preventScroll: true });
		}
	}
	addEventListener("dragover", (event) => event.preventDefault());
	addEventListener("drop", (event) => {
		event.preventDefault();
		open(event.dataTransfer?.files[0]);
	});
	for (const leaving of ["pagehide", "visibilitychange"]) {
		addEventListener(leaving, () => program.flush());
	}
	const chooser = document.createElement("input");
	chooser.type = "file";
	chooser.hidden = true;
	chooser.onchange = () => open(chooser.files?.[0]);
	document.body.append(chooser);
	return (extension) => {
		// An iPhone offers no file whose extension it doesn't know.
		chooser.accept = matchMedia("(pointer: coarse)").matches ? "" : extension;
		chooser.value = "";
		chooser.click();
	};
}
