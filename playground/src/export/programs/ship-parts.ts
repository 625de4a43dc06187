// The functions of a ships' program for gravity, guns and thrusters. Only those that it calls are written out.
import { isZero } from "../description";
import { literal, real, when } from "../script";
import type { World } from "./world";

export function gravityFunctions(world: World): string {
  const planets = world.description.planets.map(
    ({ body, planet }) =>
      `planets.push(moved(${literal("Planet", planet, ["mu", "radius"])}, bodies[${world.nameOf(body)}], place));`,
  );
  const pulls = world.description.planets.map(
    ({ body, planet }) =>
      `sum += pull_of(bodies[${world.nameOf(body)}], ${real(Number(planet.mu))}, point, share);`,
  );
  return `
function planets_near(place = Vec3) {
  const planets = List(Planet);
  ${planets.join("\n")}
  return planets;
}
function moved(planet = Planet, body = Body, place = Vec3) {
  let copy = planet;
  copy.position = ${world.near("body.position", "place")};
  copy.velocity = body.velocity;
  copy.angular_velocity = path_angular_velocity(body);
  return copy;
}
// The rate at which a body's velocity is turning.
function path_angular_velocity(body = Body) {
  const speed = length(body.velocity);
  return speed > 0 ? cross(body.velocity / speed, body.acceleration / speed) : body.velocity;
}
function gravity_on(ship = Ship) {
  const planets = planets_near(ship.craft.position);
  return ship.steady_gravity + planet_pull(OrbitState({ position: ship.craft.position, velocity: ship.craft.velocity }), planets);
}
// The planets' pull at a point, a share of the way through the step that they have just moved.
function pull_during_step(point = Vec3, share = double) {
  let sum = Vec3(0, 0, 0);
  ${when(pulls.length, pulls.join("\n"))}
  return sum;
}
function pull_of(body = Body, mu = double, point = Vec3, share = double) {
  const way = body.position - body.step_start;
  const centre = body.step_start + way * share + (way - body.velocity * dt) * (share * (1 - share));
  const source = [Planet({ position: ${world.near("centre", "point")}, mu: mu, radius: body.radius })];
  return planet_pull(OrbitState({ position: point }), source);
}
// Simpson's rule for the gravity over a step, which keeps an orbit true when the step is long.
function refine_step(ship = Ship, start = Vec3, start_velocity = Vec3) {
  const end = ship.craft.position;
  const first = pull_during_step(start, 0.0);
  const change = pull_during_step(end, 1.0) - first;
  if (length(change) <= 0.0001 * length(first) || length(change) >= length(first)) return;
  const halfway = start + (end - start + start_velocity * dt) / 4 + change * (dt * dt / 48);
  const middle = pull_during_step(halfway, 0.5);
  const shift = (middle - first) * (dt * dt / 3);
  ship.craft.position = end + shift;
  ship.craft.velocity += (middle * 2 - first - pull_during_step(end + shift, 1.0)) * (dt / 3);
}
// The place in the list of the planet that a body is coasting round, or -1.
function planet_orbited_by(body = Body) {
  const planets = planets_near(body.position);
  let strongest = -1;
  let most = 0.0;
  for (let i = 0; i < planets.length; i++) {
    const offset = planets[i].position - body.position;
    if (body.is_planet || planets[i].mu <= most * dot(offset, offset)) continue;
    strongest = i;
    most = planets[i].mu / dot(offset, offset);
  }
  if (strongest < 0) return -1;
  const planet = planets[strongest];
  const relative = OrbitState({ position: body.position - planet.position, velocity: body.velocity - planet.velocity });
  const orbit = orbit_elements(relative, planet.mu);
  const pull = planet_pull(OrbitState({ position: body.position, velocity: body.velocity }), planets);
  const alone = [planet];
  const own_pull = planet_pull(OrbitState({ position: body.position, velocity: body.velocity }), alone) + cross(planet.angular_velocity, planet.velocity);
  const slack = 0.02 + length(relative.velocity) * dt / length(relative.position);
  const is_pulled = length(body.acceleration - own_pull) < slack * length(own_pull) || length(body.acceleration - pull) < slack * length(pull);
  const is_falling = body.is_ship || now == 0 || is_pulled;
  return is_falling && orbit.closed && orbit.periapsis > planet.radius ? strongest : -1;
}
// Notes where an order is going, for keep_aloft().
function head_for(ship = Ship, goal = Goal, stays = bool) {
  ship.destination = goal;
  ship.has_destination = true;
  ship.stays = stays;
}
function stay_aloft(ship = Ship) {
  const targets_planet = ship.ignored >= 0 && bodies[ship.ignored].is_planet;
  if (targets_planet && !ship.stays) return;
  const is_bound = ship.has_destination && !targets_planet;
  const destination = is_bound ? ship.destination : Goal({ position: ship.craft.position });
  const planets = planets_near(ship.craft.position);
  const settings = AloftSettings({ headroom: ship.avoidance.clearance, stop: is_bound && ship.stays });
  ship.manoeuvre = keep_aloft(ship.craft, ship.manoeuvre, destination, planets, ship.aloft_memory, dt, settings);
}`;
}

export function latchFunctions(hasHulls: boolean): string {
  return `
// How far a body has turned by a time.
function spun_by(body = Body, time = double) {
  return rotation(body.spin * time);
}
// Moves a ship with the station or the ground that holds it.
function ride_along(ship = Ship, heading = Vec3) {
  const holder = bodies[ship.latched_to];
  const offset = rotate(spun_by(holder, now + dt), ship.latch_offset);
  ship.craft.position = holder.position + offset;
  ship.craft.velocity = holder.velocity + cross(holder.spin, offset);
  ship.craft.heading = rotate(spun_by(holder, dt), heading);
  ship.craft.up = rotate(spun_by(holder, dt), ship.craft.up);
  ${when(hasHulls, "ship.rigid_body.attitude = compose(spun_by(holder, dt), ship.rigid_body.attitude);")}
  ${when(hasHulls, "if (!ship.is_grounded || ship.manoeuvre.arrived) ship.rigid_body.angular_velocity = Vec3(0, 0, 0);")}
  show(ship);
}
// Sets a ship down on a planet, straight below where it is.
function stand_on(ship = Ship, planet = int) {
  const ground = bodies[planet];
  const offset = unit(ship.craft.position - ground.position) * (ground.radius + ship.craft.radius);
  ship.latched_to = planet;
  ship.is_grounded = true;
  ship.latch_offset = rotate(spun_by(ground, -now), offset);
  ship.craft.velocity = ground.velocity + cross(ground.spin, offset);
}
// A ship that starts at rest on the ground stands on it.
function stand_if_touching(ship = Ship, planet = int) {
  const ground = bodies[planet];
  const offset = ship.craft.position - ground.position;
  const slip = length(ship.craft.velocity - ground.velocity - cross(ground.spin, offset));
  const is_still = length(ship.craft.velocity) == 0 || slip < 0.01 * sqrt(length(ship.craft.gravity) * length(offset));
  if (!ship.is_new_order || ship.is_grounded || !is_still || length(offset) > (ground.radius + ship.craft.radius) * 1.0001) return;
  stand_on(ship, planet);
  ship.craft.position = ground.position + unit(offset) * max(length(offset), ground.radius + ship.craft.radius);
}
function lifts_off(ship = Ship) {
  const ground = bodies[ship.latched_to];
  const up = rotate(spun_by(ground, now), unit(ship.latch_offset));
  const thrust = ship.manoeuvre.thrust;
  return ship.craft.delta_v >= 0 && dot(thrust + ship.craft.gravity - ground.acceleration, up) > 0 && dot(thrust, up) > 0;
}`;
}

export function gunFunctions(world: World): string {
  const wraps = !isZero(world.description.wrap);
  return `
class Bullet {
  shooter = 0;
  position = Vec3(0, 0, 0);
  velocity = Vec3(0, 0, 0);
  time_left = 0.0;
}
let bullets = List(Bullet);
// Attacks the body with an index, or with -1 any enemy.
function fight(ship = Ship, target = int) {
  const own = bodies[ship.body];
  const opponents = List(Opponent);
  const friends = List(Obstacle);
  ship.pilot.target = -1;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body.alive || i == ship.body || !(body.is_ship || body.is_target || i == target)) continue;
    const seen = goal_of(ship, body);
    if (i == target) ship.pilot.target = opponents.length;
    if (i == target || body.team == 0 || body.team != own.team) {
      opponents.push(Opponent({ position: seen.position, velocity: seen.velocity, heading: body.heading, radius: body.radius }));
    } else {
      friends.push(obstacle_of(ship, body, agility_of(i)));
    }
  }
  const shots = List(Threat);
  for (const bullet of bullets) {
    if (bullet.shooter != ship.body) shots.push(Threat({ position: bullet.position, velocity: bullet.velocity, time_left: bullet.time_left }));
  }
  if (ship.full_health > 0) ship.pilot.health = own.hit_points / ship.full_health;
  const result = attack_among(ship.craft, ship.shot, opponents, friends, shots, ship.combat_memory, dt, ship.pilot);
  ship.fires = result.fire;
  let manoeuvre = result.manoeuvre;
  manoeuvre.arrived = target >= 0 ? !bodies[target].alive : opponents.length == 0;
  return manoeuvre;
}
function agility_of(body = int) {
  for (const ship of ships) {
    if (ship.body == body) return ship.craft.acceleration + ship.craft.side_acceleration;
  }
  return 0.0;
}
// A player's controls: the turn and the throttle are from -1 to 1.
function fly_by_hand(ship = Ship, turn = double, throttle = double, fire = bool) {
  const craft = ship.craft;
  let rate = turn * craft.turn_rate;
  if (craft.turn_acceleration > 0) {
    const present = dot(craft.angular_velocity, craft.up);
    rate = min(max(rate, present - craft.turn_acceleration * dt), present + craft.turn_acceleration * dt);
  }
  const heading = unit(craft.heading * cos(rate * dt) + cross(craft.up, craft.heading) * sin(rate * dt));
  const engine = throttle < 0 ? craft.reverse_acceleration : craft.acceleration;
  ship.avoids = false;
  ship.fires = fire;
  return Manoeuvre({
    arrived: false, facing: heading, up: craft.up, heading: heading, angular_velocity: craft.up * rate,
    throttle: throttle, thrust: heading * (throttle * engine),
  });
}
function fire_gun(ship = Ship) {
  if (!ship.fires || ship.ammunition == 0 || now + dt / 2 < ship.loaded_at) return;
  ship.loaded_at = now + ship.reload;
  ship.ammunition -= 1;
  const body = bodies[ship.body];
  const top = unit(across(ship.craft.up, body.heading));
  const mount = ship.pilot.gun_direction;
  const barrel = body.heading * mount.x + cross(top, body.heading) * mount.y + top * mount.z;
  const velocity = body.velocity * ship.shot.inherit_share + barrel * ship.shot.speed;
  bullets.push(Bullet({ shooter: ship.body, position: body.position, velocity: velocity, time_left: ship.shot.lifetime }));
}
// Each bullet takes a hit point from the first body that it meets.
function fly_bullets() {
  const flying = List(Bullet);
  for (const bullet of bullets) {
    const path = Capsule({ position: bullet.position, velocity: bullet.velocity });
    let struck = -1;
    let soonest = min(dt, bullet.time_left);
    for (let i = 0; i < bodies.length; i++) {
      if (!bodies[i].alive || i == bullet.shooter) continue;
      const touch = first_touch(path, ${world.sweep("bodies[i]", "bullet.position")}, soonest);
      if (touch.status != "ok") continue;
      struck = i;
      soonest = touch.time;
    }
    bullet.position += bullet.velocity * dt;
    ${when(wraps, `bullet.position = ${world.near("bullet.position", "world_size / 2")};`)}
    bullet.time_left -= dt;
    if (struck < 0 && bullet.time_left > 0) flying.push(bullet);
    if (struck < 0 || bodies[struck].hit_points == 0) continue;
    const victim = bodies[struck];
    victim.hit_points -= 1;
    victim.alive = victim.hit_points > 0;
    if (!victim.alive) print(victim.name, "is destroyed at", now + soonest, "s");
  }
  bullets = flying;
}`;
}

export function thrusterFunctions(world: World): string {
  const usesDot = world.description.ships.some(({ hull }) => hull?.allocation.mode === "dot");
  const demand = (part: string): string =>
    usesDot
      ? `ship.allocation.mode == "dot" ? as_stick(ship.limits.${part}, effort.${part}) : effort.${part}`
      : `effort.${part}`;
  return `
function measure(ship = Ship) {
  ship.limits = measure_limits(Layout({ thrusters: ship.thrusters, centre: ship.centre }));
}
// The autopilot sees a ship of thrusters as a Craft.
function update_craft(ship = Ship) {
  const before = ship.craft;
  ship.rigid_body.velocity = before.velocity;
  ship.craft = craft_of(ship.rigid_body, ship.limits, before.position, ship.nose);
  ship.craft.turn_rate = before.turn_rate;
  ship.craft.max_speed = before.max_speed;
  ship.craft.drag = before.drag;
  ship.craft.light_speed = before.light_speed;
  ship.craft.command_delay = before.command_delay;
  ship.craft.delta_v = before.delta_v;
  ship.craft.radius = before.radius;
  ship.craft.gravity = before.gravity;
  ship.craft.world_size = before.world_size;
}
// Asks the thrusters for a force and a torque, in place of a manoeuvre.
function exert(ship = Ship, effort = Effort) {
  ship.avoids = false;
  ship.effort = effort;
  ship.has_effort = true;
  return Manoeuvre({ arrived: false, facing: ship.craft.heading, heading: ship.craft.heading });
}
// Shares the effort among the thrusters, and turns the hull. It returns the acceleration that they give.
function fire_thrusters(ship = Ship) {
  const effort = ship.has_effort ? ship.effort : effort_for(ship.rigid_body, ship.limits, ship.craft, ship.manoeuvre, dt);
  const wanted_force = ${demand("force")};
  const wanted_torque = ${demand("torque")};
  const layout = Layout({ thrusters: ship.thrusters, centre: ship.centre });
  allocate(layout, wanted_force, wanted_torque, ship.firings, ship.allocation_memory, dt, ship.allocation);
  let force = Vec3(0, 0, 0);
  let torque = Vec3(0, 0, 0);
  for (let i = 0; i < ship.firings.length; i++) {
    force += ship.firings[i].force;
    torque += cross(ship.thrusters[i].position - ship.centre, ship.firings[i].force);
  }

  // The midpoint method, on the angular momentum in the world's axes.
  const hull = ship.rigid_body;
  const spin = rotate(inverse(hull.attitude), hull.angular_velocity);
  const own_momentum = Vec3(dot(inertia_row(hull, 0), spin), dot(inertia_row(hull, 1), spin), dot(inertia_row(hull, 2), spin));
  const momentum = rotate(hull.attitude, own_momentum);
  const midway = compose(rotation(hull.angular_velocity * (dt / 2)), hull.attitude);
  const impulse = rotate(midway, torque) * dt;
  const turned = compose(rotation(spin_of(hull, midway, momentum + impulse / 2) * dt), hull.attitude);
  const norm = length(Vec3(length(Vec3(turned.x, turned.y, turned.z)), turned.w, 0));
  const attitude = Quat(turned.x / norm, turned.y / norm, turned.z / norm, turned.w / norm);
  ship.rigid_body.angular_velocity = spin_of(hull, attitude, momentum + impulse);
  ship.rigid_body.attitude = attitude;
  return rotate(midway, force) / hull.mass;
}
function inertia_row(hull = RigidBody, row = int) {
  const products = hull.inertia_products;
  if (row == 0) return Vec3(hull.inertia.x, products.x, products.y);
  return row == 1 ? Vec3(products.x, hull.inertia.y, products.z) : Vec3(products.y, products.z, hull.inertia.z);
}
// The angular velocity that goes with an angular momentum, by Cramer's rule.
function spin_of(hull = RigidBody, attitude = Quat, momentum = Vec3) {
  const x = inertia_row(hull, 0);
  const y = inertia_row(hull, 1);
  const z = inertia_row(hull, 2);
  const own = rotate(inverse(attitude), momentum);
  return rotate(attitude, (cross(y, z) * own.x + cross(z, x) * own.y + cross(x, y) * own.z) / dot(x, cross(y, z)));
}
// The mode "dot" takes a share of the limit on each axis.
function as_stick(limit = Envelope, wanted = Vec3) {
  return Vec3(
    share_of(wanted.x, wanted.x > 0 ? limit.positive.x : limit.negative.x),
    share_of(wanted.y, wanted.y > 0 ? limit.positive.y : limit.negative.y),
    share_of(wanted.z, wanted.z > 0 ? limit.positive.z : limit.negative.z));
}
function share_of(part = double, limit = double) {
  return limit > 0 ? part / limit : 0;
}
// The attitude that points a nose along a heading, with the hull's z axis as near to up as that allows.
function attitude_for(nose = Vec3, heading = Vec3, up = Vec3) {
  const is_reversed = length(nose + heading) < 1e-6;
  const pointed = rotation(is_reversed ? Vec3(0, 0, degrees(180)) : turn_between(nose, heading));
  const hull_up = unit(across(rotate(pointed, Vec3(0, 0, 1)), heading));
  return compose(rotation(turn_between(hull_up, unit_or(across(up, heading), hull_up))), pointed);
}`;
}
