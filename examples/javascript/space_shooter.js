// The enemies of a top-down space shooter: raiders that close in round the rocks and fire with a human's
// flaws, and a swarm of missiles. The player flies a circle.
import * as skua from "skua";

const dt = 1 / 60;
const plus = (a, b, scale = 1) => ({ x: a.x + b.x * scale, y: a.y + b.y * scale });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const player = { position: { x: 0, y: -150 }, velocity: { x: 30, y: 0 }, angularVelocity: 0.2, radius: 6 };
const rocks = [-130, 0, 130].map((y) => ({ position: { x: 380, y }, radius: 35 }));
const bolt = { speed: 300, range: 250 };
const score = { bolts: 0, boltHits: 0, missileHits: 0, crashes: 0 };
let bolts = [];

const raiders = [-120, 10, 140].map((y, i) => ({
  craft: {
    position: { x: 700, y },
    angle: Math.PI,
    acceleration: 40,
    turnRate: 3,
    maxSpeed: 90,
    radius: 4,
  },
  gunner: { seed: i + 1, reactionDelay: 0.3, errorAngle: skua.degrees(2) },
  slot: { x: 80 * Math.cos(i - 1), y: 80 * Math.sin(i - 1) },
  memories: { pilot: new skua.PilotMemory(), avoid: new skua.AvoidMemory(), gun: new skua.GunnerMemory() },
  reload: 0,
}));

function fly(raider) {
  const { craft, memories } = raider;
  const order = skua.follow2D(craft, player, raider.slot, 0, 0, memories.pilot, dt);
  raider.craft = skua.moveCraft2D(craft, skua.keepClear2D(craft, order, rocks, memories.avoid, dt), dt);
  if (rocks.some((rock) => distance(rock.position, craft.position) < rock.radius + craft.radius))
    ++score.crashes;
}

function shoot(raider) {
  const shot = skua.aimGunner2D(raider.craft, bolt, player, raider.memories.gun, dt, raider.gunner);
  raider.reload -= dt;
  if (shot.status !== "ok" || raider.reload > 0) return;
  bolts.push({ position: shot.muzzle, velocity: shot.velocity, life: bolt.range / bolt.speed });
  raider.reload = 0.5;
  ++score.bolts;
}

function moveBolts() {
  bolts = bolts.filter((each) => {
    const hits = skua.firstTouch2D(each, player, dt).status === "ok";
    if (hits) ++score.boltHits;
    each.position = plus(each.position, each.velocity, dt);
    each.life -= dt;
    return !hits && each.life > 0;
  });
}

const swarmSize = 200;
const swarm = new skua.HomingMemories(swarmSize);
const [position, heading, step] = Array.from({ length: 3 }, () => new Float32Array(swarmSize * 3));
for (let i = 0; i < swarmSize; ++i) {
  const slot = { index: i, count: swarmSize, spread: skua.degrees(80) };
  const angle = skua.volleyAngle2D(0, slot);
  position.set([-600, 0, 0], i * 3);
  heading.set([Math.cos(angle), Math.sin(angle), 0], i * 3);
}

function moveSwarm() {
  // [batch]
  const target = { targetPosition: player.position, targetVelocity: player.velocity };
  skua.homeBatch(
    { position, heading, speed: 80, turnRate: 1.5, ...target },
    { heading, displacement: step },
    swarm,
    dt,
  );
  for (let i = 0; i < swarm.count * 3; ++i) position[i] += step[i];
  // [/batch]
  for (let i = swarm.count - 1; i >= 0; --i) {
    if (distance({ x: position[i * 3], y: position[i * 3 + 1] }, player.position) > player.radius) continue;
    ++score.missileHits;
    const last = --swarm.count;
    swarm.move(last, i);
    for (const column of [position, heading]) column.copyWithin(i * 3, last * 3, last * 3 + 3);
  }
}

for (let time = 0; time < 40; time += dt) {
  raiders.forEach(fly);
  raiders.forEach(shoot);
  moveBolts();
  moveSwarm();
  player.position = plus(player.position, player.velocity, dt);
  player.velocity = { x: 30 * Math.cos(0.2 * (time + dt)), y: 30 * Math.sin(0.2 * (time + dt)) };
}

console.log(score);
const isBeatable = score.boltHits > score.bolts / 2 && score.boltHits < score.bolts;
if (!isBeatable || score.missileHits < swarmSize || score.crashes > 0)
  throw new Error("The enemies played badly");
