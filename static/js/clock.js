// The game clock, as this screen can best tell it.
//
// No message arrives before it is sent. So each ping sets a least value for the server's clock less
// this one's, and each pong a greatest. The quickest ping and the quickest pong leave the narrowest
// range, and need not be of one exchange.

// In these 40 s two clocks drift apart by a millisecond or two. More would lose what they gain.
const SAMPLES = 20;

export class Clock {
  constructor() {
    /** @type {{ n: number, at: number, least: number, greatest: number }[]} The newest first. */
    this.samples = [];
    this.origin = null;
    this.stoppedAt = null;
    // The server's clock less this one's, as last known. It outlasts a lost connection.
    this.offset = null;
  }

  reset() {
    this.samples = [];
  }

  /**
   * @param {Ping} ping
   * @param {number} at When it came and was answered, by `performance.now()`
   */
  sample({ n, now, pong, pong_at }, at) {
    const answered = this.samples.find((sample) => sample.n === pong);
    if (answered) answered.greatest = pong_at - answered.at;
    const fresh = { n, at, least: now - at, greatest: Infinity };
    this.samples = [fresh, ...this.samples].slice(0, SAMPLES);

    let { least, greatest } = fresh;
    for (const sample of this.samples) {
      // A phone's clock may stand still while it sleeps. Older samples then contradict newer ones.
      if (sample.least > greatest || sample.greatest < least) break;
      least = Math.max(least, sample.least);
      greatest = Math.min(greatest, sample.greatest);
    }
    this.offset = greatest === Infinity ? least : (least + greatest) / 2;
  }

  get paused() {
    return this.stoppedAt !== null;
  }

  // The game time at a moment of `performance.now()`, or null until the first sample.
  read(moment = performance.now()) {
    if (this.paused) return this.stoppedAt;
    return this.samples.length && this.origin !== null ? moment + this.offset - this.origin : null;
  }
}
