"use strict";

/**
 * The part of the player's Host that a site sets. The whole is in the player's main.js.
 * @typedef {object} CartHost
 * @property {() => Uint8Array} takeCart
 * @property {string} place
 * @property {string} seed
 * @property {boolean} focused
 * @property {Store} storage
 */

/**
 * @typedef {object} Store
 * @property {(key: string) => string | null} get
 * @property {(key: string, value: string) => boolean} set
 * @property {(key: string) => void} remove
 * @property {() => string[]} keys
 */

/** @typedef {Window & typeof globalThis} Realm */

/** The site's folder, and the player's path in it. */
const site = new URL(document.documentElement.dataset.root ?? "", location.href);
const playerPath = document.documentElement.dataset.player ?? "";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byID(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns storage in which the player finds its settings, and only one owner's saves.
 * A cart can claim any id and any title, so those can't be what keeps saves apart.
 * @param {Store} store
 * @param {string} owner
 * @returns {Store}
 */
function storageOf(store, owner) {
	const prefix = `vole/site/${encodeURIComponent(owner)}/`;
	/** @param {string} key */
	const stored = (key) => key === "vole/2/settings.json" ? key : prefix + key;
	return {
		get: (key) => store.get(stored(key)),
		set: (key, value) => store.set(stored(key), value),
		remove: (key) => store.remove(stored(key)),
		keys: () => store.keys().filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
	};
}

/**
 * Plays a cart in a new frame. The cart and the player load side by side.
 * @param {Element} stage
 * @param {Promise<ArrayBuffer>} cart
 * @param {string} owner whose saves it uses
 * @param {string} place tells it from other carts of that owner
 */
function play(stage, cart, owner, place) {
	const frame = document.createElement("iframe"), notice = document.createElement("p");
	/** @param {CartHost} host */
	async function equip(host) {
		const inner = /** @type {Realm} */ (frame.contentWindow);
		const bytes = new inner.Uint8Array(await cart); // Go takes only an array of its own window
		host.takeCart = () => bytes;
		host.place = place;
		host.seed = new URLSearchParams(location.hash.slice(1)).get("seed") ?? "";
		host.storage = storageOf(host.storage, owner);
		listenToDrops(inner, (file) => !/\.(save|replay)$/i.test(file.name));
		inner.focus();
		host.focused = inner.document.hasFocus();
	}
	Object.assign(frame, { equip, title: "The game", allow: "autoplay; fullscreen; gamepad", src: new URL(playerPath, site).href });
	notice.textContent = "Loading…";
	frame.onload = () => notice.remove();
	stage.replaceChildren(notice, frame);
	cart.catch((/** @type {Error} */ error) => {
		notice.setAttribute("role", "alert");
		notice.textContent = `Can't load the game: ${error.message}`;
		frame.onload = null;
		frame.remove();
		stage.append(notice);
	});
}

/**
 * @param {string} address
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchCart(address) {
	if (location.protocol === "file:") {
		throw new Error("a site plays only from a web server, and this is a folder on your disk.");
	}
	const response = await fetch(address);
	if (!response.ok) {
		throw new Error(`the server answered ${response.status}. Reload the page to try again.`);
	}
	return response.arrayBuffer();
}

/**
 * Plays a visitor's own cart over the page. The browser's Back button closes it.
 * @param {File} file
 */
function playFile(file) {
	const dialog = /** @type {HTMLDialogElement} */ (byID("dropped"));
	const stage = /** @type {Element} */ (dialog.querySelector(".stage"));
	if (!dialog.open) {
		history.pushState("dropped", "");
		dialog.showModal();
	}
	byID("close").onclick = window.onpopstate = () => dialog.close();
	dialog.onclose = () => {
		stage.replaceChildren();
		if (history.state === "dropped") {
			history.back();
		}
	};
	byID("dropped-name").textContent = file.name;
	const largest = 256 << 20;
	const cart = file.size > largest ? Promise.reject(new Error("it is over 256 MiB, the limit for a .cart.")) : file.arrayBuffer();
	// No listed cart has the site's own path as its owner.
	play(stage, cart, site.pathname, file.name);
}

/**
 * Plays the carts that are dropped on a window, before any listener of its own sees them.
 * @param {Window} target
 * @param {(file: File) => boolean} isCart
 */
function listenToDrops(target, isCart) {
	target.addEventListener("drop", (event) => {
		const file = event.dataTransfer?.files[0];
		if (file && isCart(file)) {
			event.preventDefault();
			event.stopImmediatePropagation();
			playFile(file);
		}
	}, true);
}

/** Shows that the page takes a file, while one is dragged over it. */
function inviteDrops() {
	let timer = 0;
	addEventListener("dragover", (event) => {
		if (event.dataTransfer?.types.includes("Files")) {
			event.preventDefault();
			byID("target").hidden = false;
			clearTimeout(timer);
			timer = setTimeout(() => { byID("target").hidden = true; }, 400); // a drag repeats this event until it ends
		}
	});
}

function offerChooser() {
	// It takes any file, since an iPhone offers none whose extension it doesn't know.
	const chooser = /** @type {HTMLInputElement} */ (byID("chooser"));
	byID("choose").onclick = () => {
		chooser.value = "";
		chooser.click();
	};
	chooser.onchange = () => chooser.files?.[0] && playFile(chooser.files[0]);
}

/**
 * Shows the cards that have every word of the search, whatever their case and accents.
 * @param {HTMLLIElement[]} cards
 */
function offerSearch(cards) {
	const search = /** @type {HTMLInputElement} */ (byID("search")), count = byID("count"), whole = count.textContent;
	/** @param {string} text */
	const fold = (text) => text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase();
	const texts = cards.map((card) => fold(card.textContent ?? ""));
	function filter() {
		const words = fold(search.value).split(/\s+/).filter(Boolean);
		cards.forEach((card, i) => { card.hidden = !words.every((word) => texts[i].includes(word)); });
		const found = cards.filter((card) => !card.hidden).length;
		count.textContent = words.length === 0 ? whole : found === 0 ? "No game matches" : `${found} of ${cards.length} games`;
	}
	// The address keeps the search, for the Back button and for links.
	search.value = new URLSearchParams(location.hash.slice(1)).get("search") ?? "";
	search.oninput = filter;
	search.onchange = () => history.replaceState(null, "", search.value ? `#${new URLSearchParams({ search: search.value })}` : location.pathname);
	filter();
}

/**
 * Plays the preview of the card that is pointed at or has the focus or, on a touch
 * screen, of those in the middle of it. A preview is fetched only then.
 * @param {HTMLLIElement[]} cards
 */
function offerPreviews(cards) {
	const still = matchMedia("(prefers-reduced-motion: reduce)");
	/** @type {Map<Element, number>} */
	const waiting = new Map();
	/** @type {(card: Element, on: boolean) => void} */
	function move(card, on) {
		clearTimeout(waiting.get(card));
		card.querySelector(".moving")?.remove();
		const src = card.querySelector("a")?.dataset.preview;
		if (on && src && !still.matches) {
			const picture = Object.assign(new Image(), { className: "moving", alt: "" });
			// The wait spares the cards that a scroll or the pointer only passes.
			waiting.set(card, setTimeout(() => card.querySelector(".label")?.append(Object.assign(picture, { src })), 200));
		}
	}
	still.onchange = () => cards.forEach((card) => move(card, false));
	if (matchMedia("(hover: none)").matches) {
		const middle = new IntersectionObserver((seen) => seen.forEach((s) => move(s.target, s.isIntersecting)), { rootMargin: "-35% 0px" });
		cards.forEach((card) => middle.observe(card));
	}
	for (const card of cards) {
		card.onpointerenter = card.onpointerleave = (event) => event.pointerType !== "touch" && move(card, event.type === "pointerenter");
		card.addEventListener("focusin", () => move(card, true));
		card.addEventListener("focusout", () => move(card, false));
	}
}

listenToDrops(window, () => true);
inviteDrops();
if (document.body.classList.contains("playing")) {
	const link = /** @type {HTMLAnchorElement} */ (byID("download"));
	play(byID("game"), fetchCart(link.href), link.pathname, link.pathname);
} else {
	const cards = [...byID("carts").querySelectorAll("li")];
	offerChooser();
	offerSearch(cards);
	offerPreviews(cards);
}
