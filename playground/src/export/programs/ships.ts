// Every ship's flight, as sim/ships/vessel.cpp flies it.
import { numberOf, tablesOf, type Table } from "../../engine";
import { type Description, isZero, type ShipDescription } from "../description";
import { literal, oneLine, real, type Script, when } from "../script";
import { Order, orderScripts } from "./orders";
import { gravityFunctions, gunFunctions, latchFunctions, thrusterFunctions } from "./ship-parts";
import { unknownKeys, World, worldOmissions } from "./world";

const shipKeys = `acceleration reverse_acceleration side_acceleration turn_acceleration flat turn_rate max_speed drag
  light_speed command_delay gravity up angular_velocity keep_clear clearance foresight order gun skill style range
  break_off_health min_hit_chance thrusters centre mass inertia nose mode sharing lever ignore failures delta_v`;

/** The fields that the program reads, which JavaScript must therefore be given. */
const craftFields = "position velocity heading acceleration turn_rate up delta_v max_speed light_speed".split(
  " ",
);
const handFields = "turn_acceleration angular_velocity reverse_acceleration side_acceleration".split(" ");
const hullFields = "mass inertia inertia_products attitude angular_velocity".split(" ");

const shipClass = `
class Ship {
  body = 0;
  craft = Craft();
  manoeuvre = Manoeuvre();
  memory = PilotMemory();
  order_times = Array(double);
  order = -1;
  has_arrived = false;
  may_avoid = true;
  avoids = false;
  ignored = -1;
  avoidance = AvoidSettings();
  avoid_memory = AvoidMemory();
  last_forward = Vec3(0, 0, 0);
  latched_to = -1;
  latch_offset = Vec3(0, 0, 0);
  is_grounded = false;
  has_landed = false;
  is_new_order = false;
  steady_gravity = Vec3(0, 0, 0);
  keeps_aloft = false;
  has_destination = false;
  destination = Goal();
  stays = false;
  orbit_memory = OrbitMemory();
  aloft_memory = AloftMemory();
  shot = Shot();
  pilot = AttackSettings();
  combat_memory = CombatMemory();
  full_health = 0.0;
  fires = false;
  reload = 0.0;
  loaded_at = 0.0;
  ammunition = -1;
  thrusters = Array(Thruster);
  firings = Array(Firing);
  centre = Vec3(0, 0, 0);
  nose = Vec3(1, 0, 0);
  rigid_body = RigidBody();
  limits = ShipLimits();
  allocation = AllocationSettings();
  allocation_memory = AllocationMemory();
  has_effort = false;
  effort = Effort();
}
const ships = List(Ship);`;

class Fleet {
  readonly omissions: string[] = [];
  private readonly world: World;
  private readonly orders: Table[][];

  constructor(
    private readonly description: Description,
    tables: Table[],
  ) {
    this.world = new World(description);
    this.orders = tables.map((table) => tablesOf(table.order));
  }

  script(): string {
    const { world, description } = this;
    const hasGuns = description.ships.some(({ gun }) => gun);
    return `
function main() {
  add_bodies();
  add_ships();
  for (let step = 0; step < step_count; step++) {
    begin_step(step);
    ${when(this.failures(), this.failures())}
    for (const ship of ships) {
      if (bodies[ship.body].alive) decide(ship);
    }
    ${when(hasGuns, "for (const ship of ships) {\nif (bodies[ship.body].alive) fire_gun(ship);\n}")}

    // The game's physics moves everything.
    ${when(world.isReplayed, "replay_bodies(now + dt);")}
    for (const ship of ships) {
      if (bodies[ship.body].alive) move(ship);
    }
    ${when(hasGuns, "fly_bullets();")}
  }
  for (const ship of ships) {
    const position = ship.craft.position;
    print(bodies[ship.body].name, "ends at", position.x, position.y, position.z);
  }
}
// A ship takes each order at its time or, for a time of -1, when the order before it has arrived.
function add_ships() {
  ${description.ships.map((ship, i) => `ships.push(${this.shipLiteral(ship, this.orders[i])});`).join("\n")}
  for (const ship of ships) {
    ${this.ifHull("measure(ship);")}
    show(ship);
    bodies[ship.body].acceleration = Vec3(0, 0, 0);
  }
}
// The manoeuvre that a ship's present order asks for.
function obey(ship = Ship) {
  ${description.ships.map((ship, i) => this.ordersOf(ship, this.orders[i])).join("\n")}
  ${when(this.hasHulls, "ship.effort = Effort();\nship.has_effort = true;")}
  return idle(ship);
}
${this.decide()}
${this.move()}
${gravityFunctions(world)}
${latchFunctions(this.hasHulls)}
${gunFunctions(world)}
${thrusterFunctions(world)}
${world.script()}
const world_up = ${literal("Vec3", isZero(description.up) ? { x: 0, y: 0, z: 1 } : description.up)};
${shipClass}`;
  }

  private get hasHulls(): boolean {
    return this.description.ships.some(({ hull }) => hull);
  }

  private hasOrder(...kinds: string[]): boolean {
    return this.orders.flat().some(({ kind }) => kinds.includes(String(kind)));
  }

  /** A statement for the ships that have thrusters. */
  private ifHull(statement: string): string {
    const isMixed = this.description.ships.some(({ hull }) => !hull);
    return when(this.hasHulls, (isMixed ? "if (ship.thrusters.length > 0) " : "") + statement);
  }

  private shipLiteral(
    { body, craft, avoids, avoidance, gun, hull, nose }: ShipDescription,
    orders: Table[],
  ): string {
    const times = orders.map(({ at }, i) => numberOf(at, i === 0 ? 0 : -1));
    const read = [...craftFields, ...(this.hasOrder("manual", "attack") ? handFields : [])];
    const fields = [
      `body: ${this.world.nameOf(body)}`,
      `craft: ${literal("Craft", craft, read)}`,
      `order_times: ${literal("double[]", times)}`,
      !avoids && "may_avoid: false",
      `avoidance: ${literal("AvoidSettings", avoidance, ["clearance"])}`,
      `steady_gravity: ${literal("Vec3", craft.gravity)}`,
      gun && `shot: ${literal("Shot", gun.shot, ["speed", "lifetime", "inherit_share"])}`,
      gun && `pilot: ${literal("AttackSettings", gun.pilot, ["skill", "gun_direction"])}`,
      gun && `reload: ${real(gun.reload)}, full_health: ${real(this.description.bodies[body].hitPoints)}`,
      gun?.ammunition && `ammunition: ${gun.ammunition}`,
      hull &&
        `thrusters: [${hull.layout.thrusters.map((each) => literal("Thruster", each, ["position"])).join(", ")}]`,
      hull && `firings: Array(Firing, ${hull.layout.thrusters.length})`,
      hull && `centre: ${literal("Vec3", hull.layout.centre)}, nose: ${literal("Vec3", nose)}`,
      hull && `rigid_body: ${literal("RigidBody", hull.body, hullFields)}`,
      hull && `allocation: ${literal("AllocationSettings", hull.allocation)}`,
    ];
    return `Ship({ ${fields.filter(Boolean).join(", ")} })`;
  }

  private ordersOf(ship: ShipDescription, tables: Table[]): string {
    const branches = tables.map((table, i) => {
      const order = new Order(table, ship, this.world);
      const kind = String(order.read("kind"));
      order.read("at");
      const statements = orderScripts[kind]?.(order);
      this.omissions.push(
        ...(statements ? order.leftOver.map((key) => `order.${key}`) : [`the order ${kind}`]),
      );
      return `if (ship.body == ${this.world.nameOf(ship.body)} && ship.order == ${i}) {\n${statements ?? "return idle(ship);"}\n}`;
    });
    return when(branches.length, branches.join("\n"));
  }

  private failures(): string {
    const { ships, step } = this.description;
    const statements = ships.flatMap(({ hull }, i) =>
      (hull?.failures ?? []).map(
        ({ time, thruster, health }) => `if (step == ${Math.max(Math.ceil(time / step - 0.5), 0)}) {
        ships[${i}].thrusters[${thruster}].health = ${real(health)};
        measure(ships[${i}]);
      }`,
      ),
    );
    return statements.join("\n");
  }

  private decide(): string {
    const { world } = this;
    const hasPlanets = world.has("planet");
    const docks = this.hasOrder("dock", "land", "launch");
    const lands = this.hasOrder("land", "launch");
    const canCollide = this.description.bodies.some(({ kind, radius }) => kind !== "planet" && radius > 0);
    return `
function decide(ship = Ship) {
  ${this.ifHull("update_craft(ship);")}
  ${when(hasPlanets, "ship.craft.gravity = gravity_on(ship);")}
  if (ship.order + 1 < ship.order_times.length) {
    const due = ship.order_times[ship.order + 1];
    if (due < 0 ? ship.has_arrived : due <= now + dt / 2) start_next_order(ship);
  }
  ship.avoids = ship.may_avoid && ship.order >= 0${when(docks, " && ship.latched_to < 0")};
  ship.ignored = -1;
  ${when(this.hasOrder("attack", "manual"), "ship.fires = false;")}
  ${when(this.hasHulls, "ship.has_effort = false;")}
  ${when(hasPlanets, "ship.keeps_aloft = true;\nship.has_destination = false;\nship.stays = false;")}
  ship.manoeuvre = obey(ship);
  ${when(lands, "ship.is_new_order = false;\nif (ship.is_grounded) ship.avoids = false;")}
  ${when(hasPlanets, "if (ship.avoids && ship.keeps_aloft) stay_aloft(ship);")}
  if (ship.manoeuvre.arrived && !ship.has_arrived) {
    ship.has_arrived = true;
    print(bodies[ship.body].name, "arrives at", now, "s");
  }
  ${when(canCollide, "if (ship.avoids) avoid_collisions(ship);")}
}
function start_next_order(ship = Ship) {
  ship.order += 1;
  ship.has_arrived = false;
  ship.memory = PilotMemory();
  ship.avoid_memory = AvoidMemory();
  ${when(hasPlanets, "ship.orbit_memory = OrbitMemory();")}
  ${when(this.hasOrder("attack"), "ship.combat_memory = CombatMemory();")}
  ${when(this.hasOrder("follow"), "ship.last_forward = Vec3(0, 0, 0);")}
  ${when(docks, `${when(lands, "if (!ship.is_grounded) ")}ship.latched_to = -1;`)}
  ${when(lands, "ship.has_landed = false;\nship.is_new_order = true;")}
}
function idle(ship = Ship) {
  let manoeuvre = make_burn(ship.craft, Vec3(0, 0, 0), dt);
  manoeuvre.arrived = false;
  return manoeuvre;
}
// A body as a ship sees it.
function goal_of(ship = Ship, body = Body) {
  return Goal({
    position: ${world.near(world.seen("body", "position"), "ship.craft.position")},
    velocity: ${world.seen("body", "velocity")},
    acceleration: ${world.seen("body", "acceleration")},
    radius: body.radius,
  });
}
function obstacle_of(ship = Ship, body = Body, agility = double) {
  const seen = goal_of(ship, body);
  const radius = max(body.radius, body.hull_length / 2);
  return Obstacle({ position: seen.position, velocity: seen.velocity, acceleration: seen.acceleration, radius: radius, agility: agility });
}
function avoid_collisions(ship = Ship) {
  const obstacles = List(Obstacle);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body.alive || body.is_planet || body.is_decoy || i == ship.body || i == ship.ignored) continue;
    if (body.radius + bodies[ship.body].radius > 0) obstacles.push(obstacle_of(ship, body, body.is_ship ? ship.craft.acceleration : 0));
  }
  if (obstacles.length == 0 && !ship.manoeuvre.collision_warning) return;
  ship.manoeuvre = keep_clear(ship.craft, ship.manoeuvre, obstacles, ship.avoid_memory, dt, ship.avoidance);
}`;
  }

  private move(): string {
    const hasPlanets = this.world.has("planet");
    return `
function move(ship = Ship) {
  ${when(
    this.hasOrder("dock", "land", "launch"),
    `if (ship.latched_to >= 0 && (!ship.is_grounded || ship.manoeuvre.arrived)) {
    ship.craft.angular_velocity = Vec3(0, 0, 0);
    ride_along(ship, ship.craft.heading);
    return;
  }`,
  )}
  ${this.ifHull("ship.manoeuvre.thrust = fire_thrusters(ship);")}
  ${when(
    this.hasOrder("land", "launch"),
    `if (ship.is_grounded && !lifts_off(ship)) {
    ship.craft.angular_velocity = ship.manoeuvre.angular_velocity;
    ride_along(ship, ship.manoeuvre.heading);
    return;
  }
  ship.is_grounded = false;
  ship.latched_to = -1;`,
  )}
  ${when(hasPlanets, "const start = ship.craft.position;\nconst start_velocity = ship.craft.velocity;")}
  ship.craft = move_craft(ship.craft, ship.manoeuvre, dt);
  ${this.ifHull("ship.craft.heading = rotate(ship.rigid_body.attitude, ship.nose);")}
  ${when(hasPlanets, "if (ship.craft.max_speed == 0 && ship.craft.light_speed == 0) refine_step(ship, start, start_velocity);")}
  ${when(
    hasPlanets,
    `// Velocity Verlet: the mean of the gravity at both ends of the step keeps an orbit's energy.
  ship.craft.velocity += (gravity_on(ship) - ship.craft.gravity) * (dt / 2);`,
  )}
  show(ship);
}
// Brings a ship's body up to date, for the others to see.
function show(ship = Ship) {
  const body = bodies[ship.body];
  body.acceleration = (ship.craft.velocity - body.velocity) / dt;
  body.position = ship.craft.position;
  body.velocity = ship.craft.velocity;
  body.heading = ship.craft.heading;
}`;
  }
}

export function shipsScript(description: Description, document: Table): Script {
  const tables = tablesOf(document.ship);
  const fleet = new Fleet(description, tables);
  const { ships, bodies, planets, seesExactly } = description;
  const flown =
    ships.length === 1 ? `the ship ${oneLine(bodies[ships[0].body].name)}` : `all ${ships.length} ships`;
  return {
    text: fleet.script(),
    summary: `It flies ${flown}, and prints what arrives when, and where each ends.`,
    omissions: [
      ...worldOmissions(document),
      ...unknownKeys("ship", tables, shipKeys),
      ...fleet.omissions,
      ...(description.delay > 0 ? ["conditions.delay"] : []),
      ...(description.power !== 1 ? ["conditions.power"] : []),
      ...(planets.some(({ arcadeNormal }) => !isZero(arcadeNormal)) ? ["planet.arcade"] : []),
      ...(!seesExactly && ships.length > 1 ? ["the conditions under which ships see each other"] : []),
      ...(document.projectile && ships.some(({ body }) => bodies[body].hitPoints > 0)
        ? ["damage from projectiles"]
        : []),
    ],
  };
}
