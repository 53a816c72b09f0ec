// The game clock, as this screen can best tell it.
//
// No message arrives before it is sent. So each ping sets a least value for the server's clock less
// this one's, and each pong a greatest. The quickest pings and the quickest pongs leave the narrowest
// range, and need not be of one exchange. Old ones still count, once the clocks' drift is taken out.

// Five minutes' worth, of which the quickest one in 25 is used.
const SAMPLES = 150;
const QUICKEST_ONE_IN = 25;
const USUAL_DRIFT = 30e-6;
const MOST_DRIFT = 500e-6;
// Of an exchange's round trip, the share by which its middle is usually off.
const USUAL_MISS = 0.13;
const TICK_MS = 1;

/** @typedef {{ n: number, at: number, least: number, greatest: number }} Sample */

export class Clock {
  constructor() {
    /** @type {Sample[]} The newest first. */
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
    // A phone's clock may stand still while it sleeps. Older samples then contradict newer ones.
    const news = answered ? [fresh, answered] : [fresh];
    const stale = this.samples.findIndex((old) => news.some((newer) => clash(old, newer)));
    this.samples = [fresh, ...this.samples].slice(0, stale < 0 ? SAMPLES : stale + 1);

    const whole = this.samples.filter((sample) => sample.greatest < Infinity);
    const drift = driftOf(unhindered(whole));
    /** @param {Sample} sample */
    const since = (sample) => drift * (at - sample.at);
    const least = -lowest(this.samples.map((sample) => -sample.least - since(sample)));
    const greatest = lowest(whole.map((sample) => sample.greatest + since(sample)));
    this.offset = whole.length ? (least + greatest) / 2 : least;
    // A jump that slow pings hid shows only now, as a range that is inside out.
    if (least - greatest > 2 * TICK_MS) this.samples.splice(Math.ceil(this.samples.length / 2));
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

/** @param {Sample} sample */
const roundTrip = ({ least, greatest }) => Math.max(greatest - least, 0) + TICK_MS;

/**
 * @param {Sample} old
 * @param {Sample} newer
 */
function clash(old, newer) {
  const gap = Math.max(old.least - newer.greatest, newer.least - old.greatest);
  return gap > 2 * TICK_MS + MOST_DRIFT * Math.abs(newer.at - old.at);
}

// Wi-Fi that saves power holds pings back but not pongs, which would pass for drift.
/** @param {Sample[]} samples */
function unhindered(samples) {
  const quickest = Math.min(...samples.map(roundTrip));
  return samples.filter((sample) => roundTrip(sample) <= 2 * (quickest + TICK_MS));
}

// The slope of a line through the exchanges' middles, by least squares. A slower exchange weighs
// less, and the slope stays near nought until there are enough of them.
/** @param {Sample[]} samples */
function driftOf(samples) {
  const points = samples.map((sample) => ({
    at: sample.at,
    middle: (sample.least + sample.greatest) / 2,
    weight: (USUAL_MISS * roundTrip(sample)) ** -2,
  }));
  /** @param {(point: (typeof points)[0]) => number} term */
  const sum = (term) => points.reduce((total, point) => total + point.weight * term(point), 0);
  const centre = sum(({ at }) => at) / sum(() => 1);
  const rise = sum(({ at, middle }) => (at - centre) * (middle - points[0].middle));
  return rise / (sum(({ at }) => (at - centre) ** 2) + USUAL_DRIFT ** -2);
}

/** @param {number[]} values */
function lowest(values) {
  const few = values.sort((a, b) => a - b).slice(0, Math.ceil(values.length / QUICKEST_ONE_IN));
  return few.reduce((total, value) => total + value, 0) / few.length;
}
