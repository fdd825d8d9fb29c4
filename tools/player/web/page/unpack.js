/**
 * Takes the files out of the page, where pack.go has put them.
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
async function unpack() {
	const holder = /** @type {HTMLTemplateElement} */ (element("packed"));
	holder.remove();
	const packed = fromText([...holder.content.children]);
	const [count, headSize, compressedSize] = new Uint32Array(packed.buffer, 0, 3);
	const sizes = [...new Uint32Array(packed.buffer, 12, count)], compressed = packed.subarray(12 + 4 * count);
	const all = new Uint8Array(sizes.reduce((sum, size) => sum + size));
	decompress(all.subarray(0, headSize), compressed);
	const rest = new Blob([compressed.subarray(compressedSize)]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
	for (let at = headSize; at < all.length;) {
		const { value } = await rest.read();
		all.set(value ?? [], at);
		at += value?.length ?? Infinity;
	}
	let end = 0;
	return sizes.map((size) => all.subarray(end, end += size));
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

/** Reads what coder.go writes. */
class Decoder {
	/**
	 * @param {Uint8Array} input
	 * @param {number} probabilities
	 */
	constructor(input, probabilities) {
		this.input = input;
		this.chances = new Uint16Array(probabilities).fill(1 << 15);
		// These three are unsigned, and are held as the signed numbers with the same bits.
		this.range = Int32Array.of(0, -1, new DataView(input.buffer, input.byteOffset).getInt32(0));
		this.at = 4;
	}

	/** @param {number} index */
	bit(index) {
		const { range, chances } = this, chance = chances[index];
		let low = range[0], high = range[1], value = range[2];
		const share = Math.imul(high - low >>> 12, chance >> 4);
		const bit = (value - low ^ 1 << 31) <= (share ^ 1 << 31) ? 1 : 0;
		if (bit) {
			high = low + share | 0;
			chances[index] = chance + (65535 - chance >> 5);
		} else {
			low = low + share + 1 | 0;
			chances[index] = chance - (chance >> 5);
		}
		while ((low ^ high) >>> 24 === 0) {
			low <<= 8;
			high = high << 8 | 255;
			value = value << 8 | this.input[this.at++];
		}
		range[0] = low;
		range[1] = high;
		range[2] = value;
		return bit;
	}

	/** Returns so many bits, below a leading 1. @type {(model: number, count: number) => number} */
	tree(model, count) {
		let node = 1;
		for (let i = 0; i < count; i++) {
			node = 2 * node + this.bit(model + node);
		}
		return node;
	}

	/** @param {number} model */
	number(model) {
		const place = this.tree(model, 5) - 32, rest = Math.max(place - 4, 0);
		let n = this.tree(model + 32 * place, place - rest);
		for (let shift = rest - 1; shift >= 0; shift--) {
			n = 2 * n + this.bit(model + 32 * place + 16 + shift % 16);
		}
		return n;
	}
}

/**
 * Fills out with what compress.go was given.
 * @param {Uint8Array} out
 * @param {Uint8Array} input
 */
function decompress(out, input) {
	const numberSize = 1024, isCopy = 0, isReuse = 16, whichModel = 32;
	const lengthModel = numberSize, distanceModel = 3 * numberSize, literalModel = 7 * numberSize;
	const decoder = new Decoder(input, literalModel + 256 * 768), distances = Int32Array.of(1, 1, 1, 1);
	for (let at = 0, history = 0; at < out.length;) {
		const kind = decoder.bit(isCopy + history) && 1 + decoder.bit(isReuse + history);
		if (kind === 0) {
			const model = literalModel + (at > 0 ? 768 * out[at - 1] : 0);
			let node = 1, guided = history % 3 !== 0;
			for (let shift = 7, guide = guided ? out[at - distances[0]] : 0; shift >= 0; shift--) {
				const expected = guide >> shift & 1, bit = decoder.bit(guided ? model + 256 * (1 + expected) + node : model + node);
				node = 2 * node + bit;
				guided &&= bit === expected;
			}
			out[at++] = node;
		} else {
			const length = decoder.number(lengthModel + (kind - 1) * numberSize);
			const which = kind === 2 ? decoder.tree(whichModel + 4 * history, 2) - 4 : 3;
			const distance = kind === 2 ? distances[which] : decoder.number(distanceModel + Math.min(length >> 3, 3) * numberSize);
			for (let i = which; i > 0; i--) {
				distances[i] = distances[i - 1];
			}
			distances[0] = distance;
			for (const end = at + length; at < end; at++) {
				out[at] = out[at - distance];
			}
		}
		history = history % 3 * 3 + kind;
	}
}
