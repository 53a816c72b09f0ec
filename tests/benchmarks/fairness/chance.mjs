// Numbers that follow from a seed, which Math.random's do not.

import { createHash } from "node:crypto";

export class Chance {
  constructor(seed) {
    this.seed = seed;
    this.draws = 0;
  }

  between(least, most) {
    const digest = createHash("sha256")
      .update(`${this.seed}:${this.draws++}`)
      .digest();
    return least + ((most - least) * digest.readUInt32BE()) / 2 ** 32;
  }

  // The Box-Muller transform.
  normal(mean, deviation) {
    const radius = Math.sqrt(-2 * Math.log(1 - this.between(0, 1)));
    return mean + deviation * radius * Math.cos(this.between(0, 2 * Math.PI));
  }
}
