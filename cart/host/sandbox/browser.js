/**
 * The script's half of the sandbox in a browser: it compiles the carts that
 * browser_js.go has rewritten, and passes calls between them and the player.
 * A cart is given the player's memory and these functions, and nothing else.
 */
class Carts {
	/** Why the last call failed. */
	failure = "";
	/** @type {{exports: (() => number | undefined)[], globals: WebAssembly.Global[]}[]} */
	#carts = [];
	/** How many of a cart's calls to the player have yet to return. */
	#depth = 0;
	/** @type {WebAssembly.Memory} */
	#memory = new WebAssembly.Memory({ initial: 0 });
	/** @type {(cart: number, index: number, a: number, b: number, c: number, d: number) => number} */
	#runImport = () => -1;

	/** What the player imports as the module volecarts. */
	imports = {
		/** @type {(cart: number, index: number, resultAddress: number) => boolean} */
		call: (cart, index, resultAddress) => {
			const depth = this.#depth;
			try {
				const result = this.#carts[cart].exports[index]();
				if (result !== undefined) {
					new DataView(this.#memory.buffer).setUint32(resultAddress >>> 0, result, true);
				}
				return true;
			} catch (error) {
				// The stack ran out in the player's own code, which can't go on from there.
				if (this.#depth !== depth) {
					throw error;
				}
				const overflow = error instanceof RangeError || /** @type {Error} */ (error).name === "InternalError";
				this.failure = overflow ? "stack overflow" : String(error);
				return false;
			}
		},
		/** @type {(cart: number, index: number) => bigint} */
		getGlobal: (cart, index) => {
			const { value } = this.#carts[cart].globals[index];
			return typeof value === "bigint" ? value : BigInt(value >>> 0);
		},
		/** @type {(cart: number, index: number, value: bigint) => void} */
		setGlobal: (cart, index, value) => {
			const global = this.#carts[cart].globals[index];
			global.value = typeof global.value === "bigint" ? value : Number(BigInt.asIntN(32, value));
		},
	};

	/** Call this before the player runs. @param {WebAssembly.Instance} player */
	connect(player) {
		this.#memory = /** @type {WebAssembly.Memory} */ (player.exports.mem);
		this.#runImport = /** @type {() => number} */ (player.exports.vole_import);
		Object.assign(globalThis, { voleCarts: this });
	}

	/**
	 * Compiles the code that is in the player's memory.
	 * @param {number} cart
	 * @param {number} address
	 * @param {number} length
	 * @param {string[]} exportNames
	 * @param {(failure: string) => void} finish is given "" if all went well
	 */
	instantiate(cart, address, length, exportNames, finish) {
		const code = new Uint8Array(this.#memory.buffer, address, length);
		WebAssembly.compile(code)
			.then((module) => WebAssembly.instantiate(module, this.#importsOf(cart, module)))
			.then(({ exports }) => {
				/** @type {WebAssembly.Global[]} */
				const globals = [];
				for (const [name, value] of Object.entries(exports)) {
					if (value instanceof WebAssembly.Global) {
						globals[Number(name.replace("vole_global_", ""))] = value;
					}
				}
				this.#carts[cart] = { exports: exportNames.map((name) => /** @type {() => number} */ (exports[name])), globals };
				return "";
			})
			.catch(String)
			.then(finish);
	}

	/**
	 * @param {number} cart
	 * @param {WebAssembly.Module} module
	 * @returns {WebAssembly.Imports}
	 */
	#importsOf(cart, module) {
		/** @type {WebAssembly.Imports} */
		const imports = Object.create(null);
		WebAssembly.Module.imports(module).forEach(({ module: from, name, kind }, index) => {
			imports[from] ??= Object.create(null);
			imports[from][name] = kind === "memory" ? this.#memory : (a = 0, b = 0, c = 0, d = 0) => {
				// The arguments of 64 bits are ones that the player doesn't use.
				const [w, x, y, z] = [Number(a), Number(b), Number(c), Number(d)];
				this.#depth++;
				const result = this.#runImport(cart, index, w, x, y, z);
				this.#depth--;
				if (result < 0) {
					throw new Error("the console stopped the cart");
				}
				return result;
			};
		});
		return imports;
	}
}
