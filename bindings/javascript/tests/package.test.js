import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as skua from "skua";

const vec = (x, y, z) => ({ x, y, z });
const chaser = { heading: vec(1, 0, 0), speed: 60, turnRate: 1.5 };
const target = { position: vec(200, 3, 1), velocity: vec(0, 2, 0) };
const home = (settings, given = chaser) => skua.home(given, target, new skua.HomingMemory(), 0.02, settings);
const near = (actual, expected, within = 1e-9) =>
  assert.ok(Math.abs(actual - expected) < within, `${actual} is not ${expected}`);

test("fields left out take the library's defaults", () => {
  assert.deepEqual(home({ law: "pn" }), home({ law: "pn", gain: 5, maxSpeed: undefined }));
  assert.notDeepEqual(home({ law: "pn" }), home({ law: "pn", gain: 1 }));
  const shot = skua.aim({ velocity: vec(5, 0, 0) }, { speed: 10 }, { position: vec(30, 0, 0) });
  near(shot.time, 2);
});

test("a tuned weapon's JSON is used as it stands", () => {
  const weapon = JSON.parse(readFileSync("torpedo.json", "utf8"));
  assert.deepEqual(home(weapon.homing), home({ law: "zem", turnEarly: true, cone: weapon.seeker.cone }));
  assert.equal(skua.seek(chaser, {}, [], new skua.SeekerMemory(), 0.02, weapon.seeker).phase, "transit");
  const felt = skua.applyFeel(chaser, target, new skua.FeelMemory(), 0.02, weapon.feel);
  near(felt.chaser.turnRate, chaser.turnRate * 0.5);
});

test("a wrong type or name throws, and a wrong number is invalid", () => {
  assert.throws(() => home({ law: "magic" }), {
    name: "RangeError",
    message: /HomingSettings.law must be one of automatic/,
  });
  assert.throws(() => home({ max_speed: 3 }), { name: "TypeError", message: /no field "max_speed"/ });
  assert.throws(() => home({}, { ...chaser, speed: "60" }), { name: "TypeError", message: /Chaser.speed/ });
  assert.throws(() => home({}, { ...chaser, heading: { x: 1, z: 0 } }), /Chaser.heading.y/);
  assert.deepEqual(home({}, { ...chaser, heading: { x: 1, y: 0 } }), home({}));
  assert.throws(() => skua.home(chaser, target, new skua.FeelMemory(), 0.02), /new HomingMemory/);
  assert.equal(home({}, { ...chaser, speed: NaN }).status, "invalid");
});

test("no argument of any function does worse than throw", () => {
  const memories = Object.entries(skua).filter(([name]) => name.endsWith("Memory"));
  const values = [
    undefined,
    null,
    NaN,
    -1,
    1,
    1,
    "x",
    {},
    {},
    {},
    [],
    [{}],
    vec(1, 2, 3),
    ...memories.map(([, Kind]) => new Kind()),
  ];
  const random = { state: 1n };
  const before = home();
  for (const [name, call] of Object.entries(skua).filter(([name]) => /^[a-z]/.test(name))) {
    for (let round = 0; round < 200; ++round) {
      try {
        call(
          ...Array.from(
            { length: call.length },
            () => values[Math.floor(skua.randomShare(random) * values.length)],
          ),
        );
      } catch (error) {
        assert.match(error.message, /must be|is needed|has no field|holds at most/, name);
      }
    }
  }
  assert.deepEqual(home(), before);
});

test("a copied memory replays the same bits", () => {
  const run = (memory) =>
    [1, 2, 3].map((i) => skua.home(chaser, { ...target, velocity: vec(i, 20, 0) }, memory, 0.1));
  const memory = new skua.HomingMemory();
  const first = run(memory);
  const saved = memory.clone();
  const second = run(memory);
  assert.notDeepEqual(second, first);
  assert.deepEqual(run(saved), second);
});

test("a batch of guns gives the bits of single calls", () => {
  const target = { position: vec(90, 0, 0), velocity: vec(0, 30, 0) };
  const [position, direction] = [Float64Array.of(0, 0, 0, 5, 6, 7), new Float64Array(6)];
  const inputs = { position, targetPosition: target.position, targetVelocity: target.velocity };
  assert.equal(skua.aimBatch(inputs, { direction }, 2, { speed: 100 }), "ok");
  const single = skua.aim({ position: vec(5, 6, 7) }, { speed: 100 }, target);
  assert.deepEqual(vec(...direction.subarray(3)), single.direction);
  assert.throws(() => skua.aimBatch(inputs, { direction }, 3, { speed: 100 }), RangeError);
});

test("a prepared layout allocates, and grows with its ship", () => {
  const [prepared, memory] = [new skua.PreparedLayout(), new skua.AllocationMemory()];
  const ask = (firings) => skua.allocatePrepared2D(prepared, { x: 10, y: 0 }, 0, firings, memory, 0).status;
  assert.equal(ask([]), "invalid");
  for (const count of [2, 20]) {
    const thrusters = new Array(count).fill({ direction: { x: 1, y: 0 }, max: 10 });
    assert.equal(skua.prepareLayout2D({ thrusters }, prepared), "ok");
    const firings = new Array(count);
    assert.equal(ask(firings), "ok");
    near(firings[count - 1].throttle, 1 / count);
  }
  assert.throws(() => skua.prepareLayout({}, []), /PreparedLayout/);
});

test("a batch of tracks gives the bits of single calls", () => {
  const memories = new skua.TrackMemories(2);
  const memory = new skua.TrackMemory();
  const velocity = new Float64Array(6);
  for (let tick = 0; tick < 5; ++tick) {
    const position = Float64Array.of(0, 0, 0, tick, tick * tick, 0);
    assert.equal(skua.trackBatch({ position }, { velocity }, memories, 0.1), "ok");
    const single = skua.track({ position: vec(tick, tick * tick, 0), noVelocity: true }, memory, 0.1);
    assert.deepEqual(vec(...velocity.subarray(3)), single.velocity);
  }
  assert.ok(Math.abs(velocity[3] - 10) < 0.5);
  assert.throws(() => skua.trackBatch({}, {}, new skua.HomingMemories(1), 0.1), /TrackMemories/);
});

test("a batch gives the bits of single calls, packed or strided, as memory grows", () => {
  const count = 20003;
  const rows = Float64Array.from({ length: count * 7 }, (_, i) => Math.sin(i) * 50);
  const timeToGo = new Float32Array(count);
  const [position, heading] = [0, 3].map((offset) => ({ data: rows, offset, stride: 7 }));
  const at = (i) => vec(...rows.subarray(i, i + 3));
  const picks = [0, 9, count - 1];
  const expected = picks.map((i) => home({}, { ...chaser, position: at(i * 7), heading: at(i * 7 + 3) }));
  const inputs = {
    ...chaser,
    position,
    heading,
    targetPosition: target.position,
    targetVelocity: target.velocity,
  };
  const memories = new skua.HomingMemories(count);
  assert.equal(skua.homeBatch(inputs, { heading, timeToGo }, memories, 0.02), "ok");
  assert.deepEqual(
    picks.map((i) => [at(i * 7 + 3), timeToGo[i]]),
    expected.map((steer) => [steer.heading, steer.timeToGo]),
  );
  assert.equal(rows[6], Math.sin(6) * 50);
  assert.equal(skua.batchLanes(), 4);
  assert.throws(() => skua.homeBatch(inputs, { heading: timeToGo }, memories, 0.02), RangeError);
  assert.throws(() => skua.homeBatch({}, {}, memories, 0.02), /position is needed/);
  const saved = memories.save();
  memories.reset(9);
  assert.notDeepEqual(memories.save().subarray(0, 4000), saved.subarray(0, 4000));
  memories.restore(saved);
  assert.deepEqual(memories.save(), saved);
  memories.dispose();
  assert.throws(() => skua.homeBatch(inputs, {}, memories, 0.02), /disposed/);
});

test("views, fixed arrays and scratch cross", () => {
  near(skua.evaluateCurve({ keys: [{}, { at: 2, value: 8 }], after: "pingPong" }, 3.5), 2);
  const thrusters = [-1, 1].map((y) => ({ position: { x: 0, y }, direction: { x: 1, y: 0 }, max: 10 }));
  const firings = new Array(2);
  skua.allocate2D({ thrusters }, { x: 10, y: 0 }, 2, firings, new skua.AllocationMemory(), 0);
  near(firings[0].throttle, 0.6, 1e-3);
  near(firings[1].throttle, 0.4, 1e-3);
  near(skua.measureLimits2D({ thrusters }).motions[0], 20, 1e-3);
  near(
    skua.transfer2D({ mu: 1, from: { x: 1, y: 0 }, to: { x: 0, y: 1 }, time: Math.PI / 2 }).departures[0].y,
    1,
  );
  const launchers = [{ position: { x: 0, y: -1000 }, speed: 700, range: 5600, torpedoes: 2 }];
  const battle = { launchers, targets: [{ ship: { length: 160, beam: 20 }, captain: "steady" }] };
  const shots = new Array(2);
  assert.equal(skua.planSalvo(battle, shots, { seed: 2n ** 63n, count: 1 }).chance, 1);
  near(shots[0].angle, Math.PI / 2, 0.08);
});

test("assignments are kept from call to call, and two guns take two targets", () => {
  const guns = [
    { position: vec(0, 0, 0), speed: 10 },
    { position: vec(100, 0, 0), speed: 10 },
  ];
  const targets = [
    { id: 7, position: vec(90, 0, 0) },
    { id: 8, position: vec(10, 0, 0) },
  ];
  const assignments = new Array(2);
  for (const call of [1, 2]) {
    assert.equal(skua.assignTargets(guns, targets, assignments).status, "ok", `call ${call}`);
    assert.deepEqual(
      assignments.map((each) => each.targetId),
      [8, 7],
    );
    near(assignments[0].time, 1);
    targets.reverse();
  }
});

test("a grid finds what is near", () => {
  const grid = new skua.Grid();
  assert.deepEqual(grid.findNear(vec(0, 0, 0), 1), []);
  assert.equal(grid.build([vec(0, 0, 0), vec(9, 0, 0), vec(1, 1, 0)], 2), "ok");
  assert.deepEqual(grid.findNear(vec(0, 0, 0), 2).sort(), [0, 2]);
});
