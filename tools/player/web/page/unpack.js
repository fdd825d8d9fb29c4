/**
 * Takes the files out of the page, where pack.go has put them.
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
async function unpack() {
	const holder = /** @type {HTMLTemplateElement} */ (element("packed"));
	holder.remove();
	const compressed = new Blob([fromText([...holder.content.children])]);
	const buffer = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
	const streams = 6, [count] = new Uint32Array(buffer, 0, 1);
	const lengths = [...new Uint32Array(buffer, 4, count + streams)];
	const all = new Uint8Array(lengths.slice(0, count).reduce((sum, length) => sum + length));
	restoreRepeats(all, split(new Uint8Array(buffer, 4 + 4 * lengths.length), lengths.slice(count)));
	return split(all, lengths.slice(0, count));
}

/** @type {(bytes: Uint8Array<ArrayBuffer>, lengths: number[]) => Uint8Array<ArrayBuffer>[]} */
function split(bytes, lengths) {
	let end = 0;
	return lengths.map((length) => bytes.subarray(end, end += length));
}

/**
 * Each two characters, from # to ~ without <, hold 13 bits.
 * @param {Element[]} pieces
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromText(pieces) {
	const bytes = new Uint8Array(Number(pieces[0].getAttribute("data-size")));
	/** @param {number} code */
	const digit = (code) => code - (code > 60 ? 36 : 35);
	let length = 0;
	for (const piece of pieces) {
		const text = piece.textContent ?? "";
		for (let i = 0, bits = 0, count = 0; i < text.length; i += 2) {
			bits |= (digit(text.charCodeAt(i)) + 91 * digit(text.charCodeAt(i + 1))) << count;
			for (count += 13; count >= 8; count -= 8, bits >>>= 8) {
				bytes[length++] = bits; // a last byte of padding falls off the end
			}
		}
	}
	return bytes;
}

/** @type {(out: Uint8Array, streams: Uint8Array[]) => void} */
function restoreRepeats(out, [literals, literalCounts, copyLengths, low, middle, high]) {
	/** @param {Uint8Array} stream */
	function varints(stream) {
		let at = 0;
		return () => {
			let value = 0, shift = 0;
			do {
				value |= (stream[at] & 127) << shift;
				shift += 7;
			} while (stream[at++] > 127);
			return value;
		};
	}
	const nextCount = varints(literalCounts), nextLength = varints(copyLengths);
	for (let step = 0, at = 0, literal = 0, distance = 0; step < low.length; step++) {
		for (const end = at + nextCount(); at < end; at++) {
			out[at] = literals[literal++];
		}
		distance = low[step] | middle[step] << 8 | high[step] << 16 || distance;
		for (const end = at + nextLength(); at < end; at++) {
			out[at] = out[at - distance];
		}
	}
}
