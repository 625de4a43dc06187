// The statements that fly each kind of order for one step, as sim/ships does. Each returns a Manoeuvre.
// A kind that is not here, or a key that its entry does not read, is reported as left out.
import { numberOf, tablesOf } from "../../engine";
import type { ShipDescription, Struct } from "../description";
import { Keys, literal, real, when } from "../script";
import type { World } from "./world";

export class Order extends Keys {
  constructor(
    table: ConstructorParameters<typeof Keys>[0],
    readonly ship: ShipDescription,
    readonly world: World,
  ) {
    super(table);
  }

  /** The index of the body that a key names, or -1. */
  index(key = "target"): number {
    const name = this.read(key);
    return this.world.description.bodies.findIndex((body) => body.name === name);
  }

  body(key = "target"): string {
    return this.world.nameOf(this.index(key));
  }

  /** Its place in the list of planets. */
  planet(key = "target"): number {
    return this.world.description.planets.findIndex(({ body }) => body === this.index(key));
  }

  /** A struct from the keys with its fields' names, and from `more`. */
  settings(type: string, more: Struct = {}): string {
    return literal(type, { ...this.struct(type), ...more });
  }

  /** A list of tables, each with a direction or a bearing in the ship's axes. */
  directed(key: string, type: string, otherwise: Struct[]): string {
    const items = tablesOf(this.read(key)).map((table) => {
      const bearing = (numberOf(table.bearing) * Math.PI) / 180;
      return {
        direction: { x: Math.cos(bearing), y: Math.sin(bearing), z: 0 },
        ...new Keys(table).struct(type),
      };
    });
    return literal(`${type}[]`, items.length > 0 ? items : otherwise);
  }
}

const idle = "return idle(ship);";

/** Declares the `goal` of an order that has a body as its target. */
const goalOf = (order: Order, { stays = true, ignores = true } = {}): string =>
  `if (!bodies[${order.body()}].alive) ${idle}
  const goal = goal_of(ship, bodies[${order.body()}]);
  ${when(ignores, `ship.ignored = ${order.body()};`)}
  ${when(order.world.has("planet"), `head_for(ship, goal, ${stays});`)}`;

const chase = (name: string, order: Order): string =>
  `return ${name}(ship.craft, goal, ship.memory, dt, ${order.settings("ApproachSettings")});`;

/** An order of skua/navigation.h, which keeps clear of planets by itself. */
const amongPlanets = (name: string, order: Order, goal: string): string =>
  `ship.keeps_aloft = false;
  const planets = planets_near(ship.craft.position);
  return ${name}(ship.craft, planets, ${goal}, ship.orbit_memory, dt, ${order.settings("OrbitSettings")});`;

const aboutPlanet = (name: string, goalType: string, order: Order, more = ""): string =>
  `ship.ignored = ${order.body()};
  ${amongPlanets(name, order, order.settings(goalType, { planet: order.planet() }) + more)}`;

/** Only on a planet. */
function land(order: Order): string | undefined {
  if (order.planet() < 0) return undefined;
  const ground = `bodies[${order.body()}]`;
  return `stand_if_touching(ship, ${order.body()});
  ship.ignored = ${order.body()};
  ship.keeps_aloft = false;
  if (ship.has_landed) return Manoeuvre({ arrived: true, facing: ship.craft.heading, heading: ship.craft.heading });
  const site = LandingSite({
    planet: ${order.planet()}, direction: rotate(spun_by(${ground}, now), ${literal("Vec3", order.direction("site"))}),
    angular_velocity: ${ground}.spin,
  });
  const planets = planets_near(ship.craft.position);
  const landing = land_on_planet(ship.craft, planets, site, ship.orbit_memory, dt, ${order.settings("LandingSettings")});
  const is_wrecked = landing.phase == "docking" && landing.status == "unreachable" && length(landing.thrust) == 0;
  ship.has_landed = landing.arrived;
  if (landing.arrived || (is_wrecked && !ship.is_grounded)) stand_on(ship, ${order.body()});
  return landing;`;
}

function rendezvous(order: Order): string {
  if (order.planet() >= 0) {
    return `ship.ignored = ${order.body()};
    ship.keeps_aloft = false;
    const planets = planets_near(ship.craft.position);
    return meet_planet(ship.craft, planets, ${order.planet()}, ship.orbit_memory, dt, ${order.settings("ApproachSettings")});`;
  }
  const {
    distance = 5,
    speed = 1,
    clearance = 0,
  } = order.struct("ApproachSettings") as Record<string, number>;
  const station = `StationGoal({
    planet: orbited, position: goal.position, velocity: goal.velocity, radius: goal.radius + ${real(clearance)},
    distance: ${real(distance)}, speed: ${real(speed)},
  })`;
  const inOrbit = `const orbited = planet_orbited_by(bodies[${order.body()}]);
  if (orbited >= 0) {\n${amongPlanets("meet_in_orbit", order, station)}\n}`;
  return `${goalOf(order)}\n${when(order.world.has("planet"), inOrbit)}\n${chase("rendezvous", order)}`;
}

function follow(order: Order): string {
  const axes = order.read("axes") ?? "course";
  const offset = literal("Vec3", order.vector("offset"));
  const call = (frame: string): string =>
    `return follow(ship.craft, goal, ${offset}, ${frame}, ship.memory, dt, ${order.settings("ApproachSettings")});`;
  if (axes === "world") return `${goalOf(order)}\n${call("Quat(0, 0, 0, 1), Vec3(0, 0, 0)")}`;
  return `${goalOf(order)}
  const leader = bodies[${order.body()}];
  const fallback = unit_or(ship.last_forward, unit_or(leader.heading, Vec3(1, 0, 0)));
  const forward = unit_or(leader.${axes === "course" ? "velocity" : "heading"}, fallback);
  const spin = turn_between(ship.last_forward, forward) / dt;
  ship.last_forward = forward;
  ${call("attitude_for(Vec3(1, 0, 0), forward, world_up), spin")}`;
}

function waypoints(order: Order): string {
  const points = (order.read("points") as number[][]).map(([x, y, z = 0]) => ({ x, y, z }));
  const route = order.struct("RouteSettings");
  const stops = route.stop !== false && !route.loop;
  return `const points = ${literal("Vec3[]", points)};
  const route = ${literal("RouteSettings", { ...route, approach: order.struct("ApproachSettings") })};
  const flown = fly_route(ship.craft, points, ship.memory, dt, route);
  ${when(
    order.world.has("planet"),
    `if (flown.index >= 0 && flown.index < points.length)
      head_for(ship, Goal({ position: points[flown.index] }), ${stops ? "flown.index + 1 == points.length" : "false"});`,
  )}
  return flown;`;
}

function dock(order: Order): string {
  const { bodies } = order.world.description;
  const axis = literal("Vec3", order.direction("axis"));
  const touching = `${axis} * ${real(bodies[order.index()].radius + bodies[order.ship.body].radius)}`;
  const berth = order.read("berth") ? literal("Vec3", order.vector("berth")) : touching;
  return `${goalOf(order)}
  if (ship.latched_to >= 0) ${idle}
  // The port turns with the station.
  const turn = spun_by(bodies[${order.body()}], now);
  const settings = ${order.settings("DockSettings", { angular_velocity: bodies[order.index()].spin })};
  const docking = dock(ship.craft, goal, rotate(turn, ${berth}), rotate(turn, ${axis}), ship.memory, dt, settings);
  if (docking.arrived) {
    ship.latched_to = ${order.body()};
    ship.latch_offset = rotate(inverse(turn), ship.craft.position - goal.position);
  }
  return docking;`;
}

function face(order: Order): string {
  const names = (order.read("dangers") ?? [order.read("target")]) as string[];
  const bodies = names.map((name) =>
    order.world.nameOf(order.world.description.bodies.findIndex((body) => body.name === name)),
  );
  return `const faces = ${order.directed("faces", "Face", [{}])};
  const dangers = List(Danger);
  const threats = [${bodies.join(", ")}];
  for (const threat of threats) {
    const place = goal_of(ship, bodies[threat]).position;
    if (bodies[threat].alive) dangers.push(Danger({ position: place, weight: 1 / length(place - ship.craft.position) }));
  }
  return face_dangers(ship.craft, faces, dangers, ship.memory, dt);`;
}

function slingshot(order: Order): string {
  const hasTarget = order.index() >= 0;
  const goal = {
    ...order.struct("SlingshotGoal"),
    planet: order.planet("planet"),
    position: order.vector("point"),
  };
  return `let flyby = ${literal("SlingshotGoal", goal)};
  ${when(
    hasTarget,
    `ship.ignored = ${order.body()};
  const goal = goal_of(ship, bodies[${order.body()}]);
  flyby.position = goal.position;
  flyby.velocity = goal.velocity;
  flyby.angular_velocity = path_angular_velocity(bodies[${order.body()}]);`,
  )}
  ${amongPlanets("slingshot", order, "flyby")}`;
}

function stick(order: Order): string {
  const turn = order.read("turn");
  const about = typeof turn === "number" ? { x: 0, y: 0, z: turn } : order.vector("turn");
  const sticks = `${literal("Vec3", order.vector("move"))}, ${literal("Vec3", about)}`;
  return `return exert(ship, follow_stick(ship.rigid_body, ship.limits, ${sticks}, dt, ${order.settings("StickSettings")}));`;
}

function attitude(order: Order): string {
  const { turn_rate, command_delay } = order.ship.craft;
  const settings = order.settings("TurnSettings", { turn_rate, command_delay });
  const heading = literal("Vec3", order.direction("heading"));
  const effort = order.read("up")
    ? `turn_to(ship.rigid_body, ship.limits, attitude_for(ship.nose, ${heading}, ${literal("Vec3", order.direction("up"))}), Vec3(0, 0, 0), dt, ${settings})`
    : `point_along(ship.rigid_body, ship.limits, ship.nose, ${heading}, Vec3(0, 0, 0), dt, ${settings})`;
  return `let turning = exert(ship, ${effort});
  turning.arrived = length(turn_between(ship.craft.heading, ${heading})) < degrees(1) && length(ship.rigid_body.angular_velocity) < degrees(2);
  return turning;`;
}

const beams = [1, -1].map((y) => ({ direction: { x: 0, y, z: 0 } }));

export const orderScripts: Record<string, (order: Order) => string | undefined> = {
  rendezvous,
  land,
  launch: (order) =>
    `stand_if_touching(ship, ${order.body()});\n${aboutPlanet("launch", "OrbitGoal", order)}`,
  follow,
  waypoints,
  dock,
  face,
  slingshot,
  stick,
  attitude,
  coast: () => idle,
  intercept: (order) => `${goalOf(order, { stays: false })}\n${chase("intercept", order)}`,
  arrive: (order) => `const goal = ${literal("Vec3", order.vector("point"))};
    ${when(order.world.has("planet"), "head_for(ship, Goal({ position: goal }), true);")}
    ${chase("arrive", order)}`,
  flee: (order) => `if (!bodies[${order.body()}].alive) ${idle}
    ship.ignored = ${order.body()};
    return flee(ship.craft, goal_of(ship, bodies[${order.body()}]), ship.memory, dt, ${order.settings("FleeSettings")});`,
  broadside: (order) => `${goalOf(order, { ignores: false })}
    const arcs = ${order.directed("arcs", "WeaponArc", beams)};
    return broadside(ship.craft, goal, arcs, ship.memory, dt, ${order.settings("BroadsideSettings")});`,
  attack: (order) => `return fight(ship, ${order.body()});`,
  manual: (order) =>
    `return fly_by_hand(ship, ${real(numberOf(order.read("turn")))}, ${real(numberOf(order.read("throttle")))}, ${order.read("fire") === true});`,
  orbit: (order) => aboutPlanet("enter_orbit", "OrbitGoal", order),
  aerobrake: (order) =>
    aboutPlanet("aerobrake", "OrbitGoal", order, `, ${real(numberOf(order.read("max_deceleration")))}`),
  leave: (order) => aboutPlanet("leave_orbit", "DepartureGoal", order),
};
