import { setTimeout as sleep } from "node:timers/promises";

const LOOK_EVERY_MS = 10;
const TIMEOUT_MS = 30_000;

// Only for the steps between races, since nothing that is timed could wait for a look.
export async function until(condition) {
  const givesUpAt = performance.now() + TIMEOUT_MS;
  while (!condition()) {
    if (performance.now() > givesUpAt) throw new Error(`Waited in vain for ${condition}`);
    await sleep(LOOK_EVERY_MS);
  }
}
