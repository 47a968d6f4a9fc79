const bits = new DataView(new ArrayBuffer(8));

/** Scrambles 32 bits so that each depends on all (the last step of MurmurHash3). */
export function avalanche(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/**
 * A 64-bit fingerprint of a list of numbers, exact to their last bit, as 16 hexadecimal digits. It shows that two states
 * differ. It is no defence against forgery, which is why verifying plays the inputs.
 */
export function digestOf(values: Iterable<number>): string {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  for (const value of values) {
    // Adding zero turns -0 into 0, which plays the same.
    bits.setFloat64(0, value + 0);
    a = avalanche(a ^ bits.getInt32(0)) + b;
    b = avalanche(b ^ bits.getInt32(4)) + avalanche(a);
  }
  return [a ^ avalanche(b), b].map((half) => (avalanche(half) >>> 0).toString(16).padStart(8, "0")).join("");
}
