// Compiled against the packed types, and never run.
import {
  home,
  homeBatch,
  HomingMemories,
  HomingMemory,
  PilotMemory,
  keepClear,
  AvoidMemory,
  arrive,
  type HomingSettings,
} from "skua";

const origin = { x: 0, y: 0 };
const settings: HomingSettings = { law: "automatic", maxSpeed: 3, turning: { keys: [{ at: 1 }] } };
export const turn: number = home({ speed: 1 }, {}, new HomingMemory(), 0.1, settings).angularVelocity.z;
export const start: number = keepClear(
  {},
  arrive({}, origin, new PilotMemory(), 0.1),
  [],
  new AvoidMemory(),
  0.1,
).firstBurn.start;

// @ts-expect-error There is no such law.
home({}, {}, new HomingMemory(), 0.1, { law: "magic" });
// @ts-expect-error Each function has its own kind of memory.
home({}, {}, new PilotMemory(), 0.1);
// @ts-expect-error Some columns are needed.
homeBatch({ position: origin }, {}, new HomingMemories(1), 0.1);
