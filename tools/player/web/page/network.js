/**
 * The browser's side of playing together, for package room/browser. Nothing here throws,
 * and no listener is called after close.
 * @typedef {object} Network
 * @property {string} server the only one that the page may reach, or ""
 * @property {string} link the game to join, in the page that a server gives its guests, or ""
 * @property {typeof openSocket} openSocket
 * @property {typeof openPath} openPath
 */

/** @returns {Network} */
function pageNetwork() {
	const { server = "", guest } = document.documentElement.dataset;
	if (guest === undefined) {
		return { server, link: "", openSocket, openPath };
	}
	// Another game's link differs only after the #, so the browser wouldn't load it.
	addEventListener("hashchange", () => location.reload());
	const own = location.origin + location.pathname;
	return { server: own, link: own + location.hash, openSocket, openPath };
}

/**
 * @param {string} address
 * @param {(news: boolean | Uint8Array) => void} listen gets true when the socket opens, each message, and false when it ends
 * @returns {{send(message: Uint8Array<ArrayBuffer>): void, close(): void}}
 */
function openSocket(address, listen) {
	/** @type {WebSocket} */
	let socket;
	try {
		socket = new WebSocket(address);
	} catch {
		const timer = setTimeout(listen, 0, false);
		return { send() {}, close: () => clearTimeout(timer) };
	}
	socket.binaryType = "arraybuffer";
	socket.onopen = () => listen(true);
	socket.onmessage = ({ data }) => listen(data instanceof ArrayBuffer && new Uint8Array(data));
	socket.onclose = socket.onerror = () => listen(false);
	return {
		send(message) {
			if (socket.readyState === WebSocket.OPEN) {
				socket.send(message);
			}
		},
		close() {
			socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
			socket.close();
		},
	};
}

/**
 * A direct path, as the interface Path in package room describes it. A description is "" if it can't be made.
 * @typedef {object} Path
 * @property {(offer: string) => Promise<string>} describe
 * @property {(answer: string) => void} accept
 * @property {(datagram: Uint8Array<ArrayBuffer>) => void} send
 * @property {() => void} close
 */

/**
 * @param {string} stun
 * @param {(datagram: Uint8Array) => void} listen
 * @returns {Path | null} null if the browser has no WebRTC, or has it turned off
 */
function openPath(stun, listen) {
	const gatherMilliseconds = 700, mostWaitingBytes = 8192;
	try {
		const connection = new RTCPeerConnection({ iceServers: stun ? [{ urls: stun }] : [] });
		const channel = connection.createDataChannel("", { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
		channel.binaryType = "arraybuffer";
		channel.onmessage = ({ data }) => listen(new Uint8Array(data instanceof ArrayBuffer ? data : []));
		/** @param {string} offer */
		const describe = async (offer) => {
			if (offer) {
				await connection.setRemoteDescription({ type: "offer", sdp: offer });
			}
			await connection.setLocalDescription();
			await new Promise((resolve) => {
				connection.onicecandidate = ({ candidate }) => candidate || resolve(undefined);
				setTimeout(resolve, gatherMilliseconds);
			});
			return connection.localDescription?.sdp ?? "";
		};
		return {
			describe: (offer) => describe(offer).catch(() => ""),
			accept: (sdp) => void connection.setRemoteDescription({ type: "answer", sdp }).catch(() => {}),
			send(datagram) {
				try {
					if (channel.readyState === "open" && channel.bufferedAmount < mostWaitingBytes) {
						channel.send(datagram);
					}
				} catch {
					// A datagram may be lost.
				}
			},
			close() {
				channel.onmessage = null;
				connection.close();
			},
		};
	} catch {
		return null;
	}
}
