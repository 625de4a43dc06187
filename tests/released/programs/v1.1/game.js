// A game written against 1.1, with each kind of thing that it added to the npm package. Never edited.
import assert from "node:assert/strict";
import * as skua from "skua";

const dt = 0.02;
const vec = (x, y, z = 0) => ({ x, y, z });
const ship = { position: vec(0, 0), acceleration: 30, turnRate: 2, radius: 2 };

const enemy = skua.track({ position: vec(200, 0) }, new skua.TrackMemory(), dt);
assert.equal(enemy.position.x, 200);
const attack = skua.attack(ship, { speed: 300 }, { ...enemy, radius: 5 }, [], new skua.CombatMemory(), dt, { style: "hitAndRun" });
assert.equal(attack.manoeuvre.index, 0);

const assignments = [{}];
skua.assignTargets([{ speed: 100 }], [{ id: 7, position: vec(50, 0) }], assignments);
assert.equal(assignments[0].targetId, 7);

const wingmen = [{}];
skua.arrangeFormation2D(vec(0, 0), vec(0, 0), 0, wingmen, new skua.FormationMemory(), dt, { shape: "column", spacing: 20 });
assert.equal(wingmen[0].offset.x, -20);

const wall = { kind: "plane", position: vec(60, 0), normal: vec(-1, 0) };
const rushing = { ...ship, velocity: vec(40, 0) };
const order = skua.wander(rushing, vec(900, 0), new skua.PilotMemory(), dt);
assert.equal(skua.keepClearOfShapes(rushing, order, [], [wall], new skua.AvoidMemory(), dt).phase, "avoiding");

const probes = [{}, {}];
skua.probeLevel(vec(0, 0), vec(1, 0), vec(1, 0), probes, [{}, {}], new skua.ProbeMemory(), dt, { range: 50 });
assert.ok(Math.abs(Math.hypot(probes[0].to.x, probes[0].to.y, probes[0].to.z) - 50) < 1e-9);

const diver = { position: vec(0, 0, 60), heading: vec(1, 0, -1), speed: 60, turnRate: 1 };
const upright = { worldUp: vec(0, 0, 1) };
const dive = skua.home(diver, { position: vec(900, 0, -840) }, new skua.HomingMemory(), dt, upright);
assert.ok(skua.keepClearOfLevel(diver, dive, { heights: [35], clearance: 5 }, dt, upright).heading.z > dive.heading.z);
console.log("A JavaScript game written against 1.1 runs.");
