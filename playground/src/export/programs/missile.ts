// One projectile's flight, as sim/projectiles/projectile.cpp flies it, up to its first hit.
import { tablesOf, type Table } from "../../engine";
import { type Description, isZero, type ProjectileDescription } from "../description";
import { angle, literal, oneLine, real, type Script, when } from "../script";
import { unknownKeys, World, worldOmissions } from "./world";

const projectileKeys = `speed turn_rate target shooter launch lifetime rest flat keep_clear clearance seeker feel volley engine
  max_speed acceleration min_speed deceleration turn_acceleration command_delay angular_drag sideways_drag law softness
  least_closing terminal_distance filter_time gain turn_early tracking_distance turning`;

function launch(world: World, missile: ProjectileDescription): string {
  const { body, target, shooter, volley, speed } = missile;
  const start =
    literal("Vec3", body.position) + when(shooter >= 0, ` + bodies[${world.nameOf(shooter)}].position`);
  const towardsTarget = (): string =>
    `unit_or(${world.near(`bodies[${world.nameOf(target)}].position`, "position")} - position, Vec3(1, 0, 0))`;
  const heading = !isZero(body.heading)
    ? literal("Vec3", body.heading)
    : target >= 0
      ? towardsTarget()
      : "Vec3(1, 0, 0)";
  return `let position = ${start};
  let heading = ${volley ? `volley_heading(${heading}, slot, homing)` : heading};
  let speed = ${real(speed)};
  let angular_velocity = Vec3(0, 0, 0);
  ${when(missile.slips, "let velocity = heading * speed;")}`;
}

function settings({ homing, seeker, feel, volley, engine }: ProjectileDescription): string {
  return `const homing = ${literal("HomingSettings", homing)};
  ${when(seeker, `const seeker = ${seeker && literal("SeekerSettings", seeker)};\nlet seeker_memory = SeekerMemory();`)}
  ${when(feel, `const feel = ${feel && literal("FeelSettings", feel)};\nlet feel_memory = FeelMemory();`)}
  ${when(volley, `const slot = ${volley && literal("VolleySlot", volley.slot)};`)}
  ${
    engine
      ? `const engine = ${literal("PoweredSettings", engine.guidance)};
  const thrust = ${real(engine.acceleration)};
  let fuel = thrust * ${real(engine.burnTime)};
  let memory = PoweredMemory();`
      : "let memory = HomingMemory();"
  }`;
}

/** Declares `target`, and whether the missile is `guided` to it. */
function findTarget(world: World, missile: ProjectileDescription): string {
  const { seeker, target, shooter, body, engine } = missile;
  if (!seeker) {
    return `const prey = bodies[${world.nameOf(target)}];
    const guided = prey.alive;
    let target = HomingTarget({
      position: ${world.near(world.seen("prey", "position"), "position")},
      velocity: ${world.seen("prey", "velocity")},
      radius: prey.radius + missile_radius,
      half_axis: half_axis_of(prey),
    });`;
  }
  const ids = literal("Launch", { shooter_id: shooter + 1, team: body.team, target_id: target + 1 });
  return `const contacts = contacts_from(position);
    const seeking = seek(chaser, ${ids}, contacts, seeker_memory, dt, seeker);
    const guided = seeking.phase == "hunting";
    let target = seeking.target;
    if (seeking.changed) memory = ${engine ? "PoweredMemory" : "HomingMemory"}();`;
}

/** Sets `steer`, and with an engine `throttle`. */
function guide({ feel, engine, volley, homing, launch, turnRate }: ProjectileDescription): string {
  const feeling = when(
    feel,
    `const felt = apply_feel(chaser, target, feel_memory, dt, feel);
      chaser = felt.chaser;
      target = felt.target;`,
  );
  if (!engine) {
    const timeLeft = `${real(launch + (volley?.arrival ?? 0))} - now`;
    return `${feeling}
      steer = home(chaser, target, memory, dt, homing);
      ${when(volley?.arrival, `steer = arrive_together(chaser, target, steer, slot, ${timeLeft}, dt, homing);`)}`;
  }
  return `${feeling}
      const craft = Craft({
        position: position, velocity: velocity, heading: chaser.heading, angular_velocity: angular_velocity,
        acceleration: thrust,
        turn_rate: ${turnRate > 0 && !feel ? "chaser.turn_rate" : "max(chaser.turn_rate, 1e-20)"},
        ${when(homing.turn_acceleration, "turn_acceleration: homing.turn_acceleration,")}
        ${when(homing.command_delay, "command_delay: homing.command_delay,")}
        ${when(!isZero(homing.plane_normal as Description["up"]), "plane_normal: homing.plane_normal,")}
      });
      const controls = home_powered(craft, target, fuel, memory, dt, engine);
      throttle = controls.throttle;
      steer.angular_velocity = controls.angular_velocity;
      ${when(homing.turn_acceleration, "steer.angular_acceleration = (controls.angular_velocity - angular_velocity) / dt;")}`;
}

/** Changes `steer` and `throttle` to what takes effect, under the scenario's delay and power. */
function actuate({ delay, power }: Description, { engine }: ProjectileDescription): string {
  const pass = (list: string, command: string): string =>
    `${list}.push(${command});\n${command} = ${list}[${list}.length - 1 - ${delay}];`;
  const late = `// Each command takes effect ${delay} steps late.
    ${pass("turns", "steer.angular_velocity")}
    ${pass("torques", "steer.angular_acceleration")}
    ${when(engine, pass("throttles", "throttle"))}`;
  const scaled = `steer.angular_velocity *= ${real(power)};\nsteer.angular_acceleration *= ${real(power)};`;
  return `${when(delay > 0, late)}\n${when(power !== 1, scaled)}`;
}

function commandQueues({ delay }: Description, { engine }: ProjectileDescription): string {
  return when(
    delay > 0,
    `const turns = List(Vec3);
  const torques = List(Vec3);
  ${when(engine, "const throttles = List(double);")}
  for (let i = 0; i < ${delay}; i++) {
    turns.push(Vec3(0, 0, 0));
    torques.push(Vec3(0, 0, 0));
    ${when(engine, "throttles.push(0.0);")}
  }`,
  );
}

function move({ power }: Description, { homing, engine, slips }: ProjectileDescription): string {
  const byTorque = `(across(angular_velocity, heading) + steer.angular_acceleration * dt) / (1 + ${real(homing.angular_drag as number)} * dt)`;
  const turn = `const start = position;
    angular_velocity = ${homing.turn_acceleration ? byTorque : "steer.angular_velocity"};
    ${when(homing.max_speed, "speed = steer.speed;")}
    ${when(!engine, "const driven = mean_over_turn(heading, angular_velocity * dt) * steer.speed;")}
    heading = unit(rotate(rotation(angular_velocity * dt), heading));`;
  if (engine) {
    return `${turn}
    const burnt = min(throttle * thrust * dt, fuel);
    fuel -= burnt;
    const gained = heading * ${power === 1 ? "burnt" : `(burnt * ${real(power)})`};
    position += (velocity + gained / 2) * dt;
    velocity += gained;
    speed = length(velocity);`;
  }
  if (!slips) return `${turn}\nposition += driven * dt;`;
  return `${turn}
    const slipping = driven + (velocity - driven) * exp(${real(-(homing.sideways_drag as number))} * dt);
    position += (velocity + slipping) * (dt / 2);
    velocity = slipping;`;
}

function findEnd(world: World, missile: ProjectileDescription): string {
  const { seeker, target, shooter, body, lifetime, launch } = missile;
  const { floor, ceiling, up } = world.description;
  const isEnemy = `seeking.armed && !other.is_obstacle && !other.is_planet${when(shooter >= 0, ` && i != ${world.nameOf(shooter)}`)}${when(body.team, ` && other.team != ${body.team}`)}`;
  const canStrike =
    (seeker ? `(${isEnemy})` : `i == ${world.nameOf(target)}`) +
    when(world.has("obstacle"), " || other.is_obstacle");
  const height = (point: string): string => `dot(${point}, ${literal("Vec3", up)})`;
  const leaves = [
    floor !== undefined && `(${height("start")} >= ${real(floor)} && ${height("position")} < ${real(floor)})`,
    ceiling !== undefined &&
      `(${height("start")} <= ${real(ceiling)} && ${height("position")} > ${real(ceiling)})`,
  ].filter(Boolean);
  const ending = (words: string, time: string): string =>
    `{\nprint(${words}, "at", ${time}, "s");\nreport(position);\nreturn;\n}`;
  return `const path = Capsule({ position: start, velocity: (position - start) / dt, radius: missile_radius });
    let struck = -1;
    let soonest = dt;
    for (let i = 0; i < bodies.length; i++) {
      const other = bodies[i];
      if (!other.alive || !(${canStrike})) continue;
      const touch = first_touch(path, ${world.sweep("other", "start")}, soonest);
      if (touch.status != "ok") continue;
      struck = i;
      soonest = touch.time;
    }
    if (struck >= 0) ${ending('"struck", bodies[struck].name', "now + soonest")}
    ${when(seeker?.fuse_radius, `if (seeking.phase == "detonated") ${ending('"detonated"', "now + seeking.fuse_time")}`)}
    ${when(leaves.length, `if (${leaves.join(" || ")}) ${ending('"met the floor or the ceiling"', "now + dt")}`)}
    ${when(lifetime, `if (now + dt * 1.000001 >= ${real(launch + lifetime)}) ${ending('"expired"', real(launch + lifetime))}`)}
    ${when(!isZero(world.description.wrap), `position = ${world.near("position", "world_size / 2")};`)}`;
}

function queries(world: World, missile: ProjectileDescription): string {
  const { floor, ceiling } = world.description;
  return `
// What the seeker might see. An id is a body's index plus 1.
function contacts_from(position = Vec3) {
  const contacts = List(Contact);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body.alive || body.is_obstacle || body.is_planet) continue;
    const place = ${world.near(world.seen("body", "position"), "position")};
    contacts.push(Contact({
      id: i + 1, team: body.team, position: place, velocity: ${world.seen("body", "velocity")},
      radius: body.radius + missile_radius, half_axis: half_axis_of(body), signature: body.signature,
      ${when(world.has("obstacle"), "visible: is_in_sight(position, place),")}
    }));
  }
  return contacts;
}
function is_in_sight(eye = Vec3, place = Vec3) {
  const ray = Capsule({ position: eye, velocity: place - eye });
  for (const body of bodies) {
    if (!body.alive || !body.is_obstacle) continue;
    const touch = first_touch(ray, Capsule({ position: ${world.near("body.position", "eye")}, radius: body.radius }), 1);
    if (touch.status == "ok") return false;
  }
  return true;
}
function clear_of_terrain(chaser = Chaser, steer = Steer, homing = HomingSettings) {
  const spheres = List(Sphere);
  for (const body of bodies) {
    if (!body.alive || !body.is_obstacle) continue;
    spheres.push(Sphere({ position: ${world.near("body.position", "chaser.position")}, radius: max(body.radius, body.hull_length / 2) }));
  }
  const terrain = Terrain({
    ${when(floor !== undefined, `has_floor: true, floor: ${real(floor ?? 0)},`)}
    ${when(ceiling !== undefined, `has_ceiling: true, ceiling: ${real(ceiling ?? 0)},`)}
    clearance: ${real(missile.clearance)} + missile_radius,
    spheres: spheres,
  });
  return keep_clear_of_terrain(chaser, steer, terrain, dt, homing);
}
function report(position = Vec3) {
  print("it ends at", position.x, position.y, position.z);
}`;
}

export function missileScript(
  description: Description,
  missile: ProjectileDescription,
  document: Table,
): Script {
  const world = new World(description);
  const { step, floor, ceiling } = description;
  const firstStep = Math.max(Math.ceil(missile.launch / step - 0.5), 0);
  const hasTerrain = world.has("obstacle") || floor !== undefined || ceiling !== undefined;
  const text = `
const missile_radius = ${real(missile.body.radius)};
function main() {
  add_bodies();
  ${when(firstStep > 0, `replay_bodies(${firstStep} * dt);`)}
  ${settings(missile)}
  ${launch(world, missile)}
  ${commandQueues(description, missile)}

  for (let step = ${firstStep}; step < step_count; step++) {
    begin_step(step);
    let chaser = Chaser({
      position: position, heading: heading, speed: speed, turn_rate: ${angle(missile.turnRate)},
      angular_velocity: angular_velocity, ${when(missile.slips, "velocity: velocity,")}
    });
    ${findTarget(world, missile)}
    let steer = steer_by(chaser, ${missile.seeker ? "seeking.angular_velocity" : "Vec3(0, 0, 0)"}, dt, homing);
    ${when(missile.engine, "let throttle = 0.0;")}
    if (guided) {
      ${guide(missile)}
    }
    ${when(hasTerrain && missile.keepsClear && !missile.engine, "steer = clear_of_terrain(chaser, steer, homing);")}

    // The game's physics moves everything.
    replay_bodies(now + dt);
    ${actuate(description, missile)}
    ${move(description, missile)}

    // The first thing that it touched on the way.
    ${findEnd(world, missile)}
  }
  report(position);
}
${queries(world, missile)}
${world.script()}`;
  return {
    text,
    summary: `It flies the projectile ${oneLine(missile.body.name)} until it first hits, and prints how that ends.`,
    omissions: [
      ...worldOmissions(document),
      ...unknownKeys("projectile", tablesOf(document.projectile), projectileKeys),
      ...(missile.sharesTargets ? ["projectile.seeker.share_targets"] : []),
    ],
  };
}
