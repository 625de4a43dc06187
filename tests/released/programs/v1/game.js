// A game written against 1.0, with each kind of thing that the npm package has. Never edited.
import assert from "node:assert/strict";
import * as skua from "skua";

const dt = 0.02;
const vec = (x, y, z = 0) => ({ x, y, z });

assert.equal(skua.inDegrees(skua.degrees(180)), 180);
const stream = { state: 1n };
assert.notEqual(skua.randomShare(stream), skua.randomShare(stream));
assert.equal(skua.evaluateCurve({ keys: [{}, { at: 2, value: 4 }], after: "pingPong" }, 3), 2);
const shot = skua.aim2D({}, { speed: 10 }, { position: { x: 3, y: 4 } });
assert.ok(shot.status === "ok" && Math.abs(shot.time - 0.5) < 1e-9);

const firings = new Array(1);
const layout = { thrusters: [{ direction: vec(1, 0), max: 10 }] };
skua.allocate(layout, vec(5, 0), vec(0, 0), firings, new skua.AllocationMemory(), dt);
assert.ok(Math.abs(firings[0].throttle - 0.5) < 1e-3);

const grid = new skua.Grid();
assert.equal(grid.build([vec(0, 0), vec(99, 0)], 10, vec(100, 0)), "ok");
assert.deepEqual(grid.findNear(vec(97, 0), 2.5), [1]);

const target = vec(-100, 80);
const memory = new skua.HomingMemory();
skua.home({ heading: vec(1, 0), speed: 60, turnRate: 1.5 }, { position: target }, memory, dt);
assert.deepEqual(memory.clone().bytes, memory.bytes);
memory.reset();

const [position, heading, displacement] = [new Float64Array(3), Float32Array.of(1, 0, 0), new Float64Array(3)];
const swarm = new skua.HomingMemories(2);
swarm.count = swarm.capacity - 1;
swarm.move(1, 0);
swarm.reset(0);
for (let tick = 0; Math.hypot(position[0] - target.x, position[1] - target.y) > 2; ++tick) {
  assert.ok(tick < 500);
  swarm.restore(swarm.save());
  const flat = { data: position, offset: 0, stride: 3, axes: 2 };
  const inputs = { position: flat, heading, speed: 60, turnRate: 1.5, targetPosition: target };
  skua.homeBatch(inputs, { heading, displacement }, swarm, dt);
  displacement.forEach((part, axis) => (position[axis] += part));
}
swarm.dispose();
console.log("A JavaScript game written against 1.0 runs.");
