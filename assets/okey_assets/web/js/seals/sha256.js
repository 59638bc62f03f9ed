// SHA-256 (FIPS 180-4). Browsers keep their own from a page that comes over plain HTTP.

const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** The first 32 bits after the point of a root. In whole numbers, as Math's roots may differ. */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}

const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUNDS = PRIMES.map((prime) => rootBits(prime, 3n));
const turn = (word, by) => (word >>> by) | (word << (32 - by));

function padded(bytes) {
  const all = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  all.set(bytes);
  all[bytes.length] = 0x80;
  const message = new DataView(all.buffer);
  message.setBigUint64(all.length - 8, BigInt(bytes.length * 8));
  return message;
}

function schedule(message, offset) {
  const words = new Uint32Array(64);
  for (let at = 0; at < 16; at++) words[at] = message.getUint32(offset + 4 * at);
  for (let at = 16; at < 64; at++) {
    const [far, near] = [words[at - 15], words[at - 2]];
    const s0 = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
    const s1 = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
    words[at] = words[at - 16] + s0 + words[at - 7] + s1;
  }
  return words;
}

function round([a, b, c, d, e, f, g, h], word, at) {
  const t1 = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
  const t2 = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
  const mixed = t1 + ROUNDS[at] + word;
  return [(mixed + t2) >>> 0, a, b, c, (d + mixed) >>> 0, e, f, g];
}

/** The digest of a text in UTF-8, in hex. */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const worked = schedule(message, offset).reduce(round, hash);
    hash = hash.map((word, at) => (word + worked[at]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}
