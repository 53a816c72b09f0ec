// Plays the rooms planned on standard input, and prints every race by the machine's own clock.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Room } from "./room.mjs";

// A short lobby. Rooms gather one by one, or the rush would spoil every phone's first pings.
const GATHERING_MS_A_ROOM = 400;
const SETTLING_MS = 3000;
// No room races more often, and the rooms take turns, since a party's server has time to spare.
const RACE_MS = 1350;

// When a light is seen: at the screen's next frame, and later still if its panel is slow.
async function lightOf(screen) {
  const at = await new Promise((resolve) => (screen.onLight = resolve));
  const { frame_ms, lag_ms } = screen.plan;
  const waitMs = frame_ms ? frame_ms - (screen.ownTime(at) % frame_ms) : 0;
  return at + waitMs + lag_ms;
}

async function race(room, { cue, mode, reading_ms }, reactionsMs) {
  await room.ask();
  if (reading_ms) await sleep(reading_ms);
  const [tv, ...lights] = [room.tv, ...room.phones].map(lightOf);
  const fingers = room.phones.map(async (phone, seat) => {
    const seenAt = await (cue === "own_phone" ? lights[seat] : tv);
    // As in a browser, a touch bears the moment of the finger, however late the page then hears.
    const at = seenAt + reactionsMs[seat];
    while (performance.now() < at) await sleep(at - performance.now());
    if (mode === "stamp") phone.stamp(at);
    else phone.touch(at);
    return at;
  });
  await room.open();
  return {
    tv: await tv,
    fingers: await Promise.all(fingers),
    winner: await room.winner(),
    lights: await Promise.all(lights),
  };
}

async function play(room, plan) {
  const races = [];
  for (const reactionsMs of plan.reactions_ms) {
    const [played] = await Promise.all([race(room, plan, reactionsMs), sleep(RACE_MS)]);
    races.push(played);
  }
  return races;
}

const plans = await json(process.stdin);
const rooms = plans.map((plan) => new Room(plan));

function inTurn(start, withinMs) {
  const turns = rooms.map(async (room, index) => {
    await sleep((withinMs * index) / rooms.length);
    return start(room, plans[index]);
  });
  return Promise.all(turns);
}

await inTurn((room) => room.gather(), GATHERING_MS_A_ROOM * rooms.length);
await sleep(SETTLING_MS);

const lateness = monitorEventLoopDelay({ resolution: 1 });
lateness.enable();
const races = await inTurn(play, RACE_MS);
const report = { races, timer_p99_ms: lateness.percentile(99) / 1e6 };
process.stdout.write(JSON.stringify(report), () => process.exit());
