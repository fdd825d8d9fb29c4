/**
 * The game's save, as base 64 in the browser's storage. The 1 in the key is the format's version.
 * @param {string} id
 * @returns {{saved: Uint8Array, store: (data: Uint8Array) => void}}
 */
function openStorage(id) {
	const key = `vole/1/save/${id}`;
	/** What this page last read or wrote. @type {string | null} */
	let known = null;
	let saved = new Uint8Array();
	let warned = false;
	try {
		const text = localStorage.getItem(key);
		saved = fromBase64(text ?? "");
		known = text;
	} catch {
		// The game starts afresh, and store says so if it matters.
	}
	return {
		saved,
		store(data) {
			try {
				const present = localStorage.getItem(key);
				if (present !== null && present !== known) {
					localStorage.setItem(`vole/1/kept/${id}`, present); // another tab's progress
				}
				const text = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
				localStorage.setItem(key, text);
				known = text;
			} catch {
				if (!warned) {
					notify("This browser won't store the save, so it lasts until the page closes.");
				}
				warned = true;
			}
		},
	};
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
	const binary = atob(text);
	const bytes = new Uint8Array(binary.length);
	for (let i = 0; i < bytes.length; i++) {
		bytes[i] = binary.charCodeAt(i);
	}
	return bytes;
}

