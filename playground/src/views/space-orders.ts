// What a click or a choice means as an order, and how that order would turn out.
import type { Vector3 } from "three";
import { ask, numberOf, rewrite, tablesOf, tidy, type Table } from "../engine";
import type { Simulation, WorldEvent } from "../stage/simulation";

/** A ship, and the body or the empty place that its order is about. */
export interface Aim {
  ship: number;
  body?: number;
  place: Vector3;
}

/** An order's keys, or why it cannot be given. */
type OrderMaker = (simulation: Simulation, aim: Aim) => Table | string;

/** In a planet's radii. */
const lowestOrbit = 1.6;
/** An orbit round a moon is stable out to about a third of its Hill radius. */
const stableHillShare = 0.3;
const slingshotSeconds = 600;

const pointOf = ({ x, y }: Vector3): number[] => [tidy(x, 0), tidy(y, 0)];
const isPlanet = (simulation: Simulation, body?: number): body is number =>
  body !== undefined && simulation.world.bodies[body].kind === "planet";

/** Within this, a planet holds a ship against every heavier one. */
function hillRadius(simulation: Simulation, planet: number): number {
  const muOf = (body: number): number => simulation.world.bodies[body].mu ?? 0;
  const radiusBy = (other: number): number =>
    simulation.position(other).distanceTo(simulation.position(planet)) *
    Math.cbrt(muOf(planet) / (3 * muOf(other)));
  return Math.min(
    ...simulation
      .indices("planet")
      .filter((other) => muOf(other) > muOf(planet))
      .map(radiusBy),
  );
}

/** The planet that was chosen, or else the smallest whose Hill sphere holds the place, or the nearest of equals. */
function planetAt(simulation: Simulation, { body, place }: Aim): number | undefined {
  if (isPlanet(simulation, body)) return body;
  const reaches = simulation.indices("planet").map((planet) => ({
    planet,
    hill: hillRadius(simulation, planet),
    distance: simulation.position(planet).distanceTo(place),
  }));
  return reaches
    .filter(({ hill, distance }) => distance < hill)
    .sort((a, b) => a.hill - b.hill || a.distance - b.distance)[0]?.planet;
}

const orbit: OrderMaker = (simulation, aim) => {
  const planet = planetAt(simulation, aim);
  if (planet === undefined) return "There is no planet to orbit.";
  const { name, radius, mu } = simulation.world.bodies[planet];
  if (!mu) return `${name} has the arcade orbit, in which every ship already circles it.`;
  const wanted = Math.min(
    simulation.position(planet).distanceTo(aim.place),
    hillRadius(simulation, planet) * stableHillShare,
  );
  return {
    kind: "orbit",
    target: name,
    radius: Number(Math.max(wanted, radius * lowestOrbit).toPrecision(3)),
  };
};

const rendezvous: OrderMaker = (simulation, aim) => {
  if (aim.body === undefined) return { kind: "arrive", point: pointOf(aim.place) };
  // To stay with a planet is to orbit it.
  if (isPlanet(simulation, aim.body)) return orbit(simulation, aim);
  const [target, ship] = [aim.body, aim.ship].map((body) => simulation.world.bodies[body]);
  return {
    kind: "rendezvous",
    target: target.name,
    distance: (target.radius + ship.radius) * 1.5 + 10,
    speed: 1,
  };
};

const slingshot: OrderMaker = (simulation, { body, place }) => {
  const planet = simulation.indices("planet").find((each) => simulation.speed(each) > 0);
  if (planet === undefined) return "A slingshot needs a moving planet.";
  if (isPlanet(simulation, body)) return "Choose where the slingshot is to end, which cannot be a planet.";
  const end = body === undefined ? { point: pointOf(place) } : { target: simulation.world.bodies[body].name };
  return {
    kind: "slingshot",
    planet: simulation.world.bodies[planet].name,
    ...end,
    distance: 20,
    deadline: slingshotSeconds,
  };
};

const aboutBody =
  (kind: string, more: (clearance: number) => Table = () => ({})): OrderMaker =>
  ({ world: { bodies } }, { ship, body }) =>
    body === undefined
      ? `Choose a body for "${kind}", not an empty place.`
      : { kind, target: bodies[body].name, ...more(bodies[body].radius + bodies[ship].radius) };

const land: OrderMaker = (simulation, { ship, body }) => {
  if (!isPlanet(simulation, body)) return "Choose a planet to land on.";
  const { x, y, z } = simulation.position(ship).sub(simulation.position(body)).normalize();
  return {
    kind: "land",
    target: simulation.world.bodies[body].name,
    site: [x, y, z].map((part) => tidy(part)),
  };
};

/** Round an arcade planet, ships meet by an order of its own. */
const allowingForArcade =
  (make: OrderMaker): OrderMaker =>
  (simulation, aim) => {
    const order = make(simulation, aim);
    const planet = simulation.world.bodies.find(({ mu }) => mu === 0);
    if (!planet || typeof order === "string" || !order.target || isPlanet(simulation, aim.body)) return order;
    return { ...order, kind: "arcade", planet: planet.name, stop: order.kind === "rendezvous" };
  };

export const orderMakers: Record<string, OrderMaker> = {
  rendezvous: allowingForArcade(rendezvous),
  intercept: allowingForArcade(aboutBody("intercept")),
  broadside: aboutBody("broadside", (clearance) => ({ range: clearance + 300 })),
  orbit,
  land,
  slingshot,
  flee: aboutBody("flee"),
};

export function describeOrder({ kind, target, point, radius }: Table): string {
  const about = target === undefined ? `at ${(point as number[]).join(", ")}` : String(target);
  return `${String(kind)} ${about}${radius ? ` at a radius of ${numberOf(radius)}` : ""}`;
}

export interface Rehearsal {
  events: WorldEvent[];
  /** The time up to which it was flown. */
  end: number;
}

/** How long an order is followed, in steps: at the most, and once it has arrived. */
const longestOrder = 40_000;
const stepsAfterArrival = 1200;
const rehearsalMilliseconds = 2500;

/** Flies a changed scenario out of sight, to learn what comes of one order of one ship. */
export function rehearse(
  text: string,
  document: Table,
  simulation: Simulation,
  ship: number,
  order: number,
): Rehearsal {
  const { time, stepSeconds } = simulation;
  const endless = tablesOf(tablesOf(document.ship)[ship].order)[order].kind === "flee";
  const atLeast = Math.max(numberOf(document.duration), time + stepsAfterArrival * stepSeconds);
  const duration = Math.ceil(endless ? atLeast : Math.max(atLeast, time + longestOrder * stepSeconds));
  return ask<Rehearsal>("rehearse", {
    text: rewrite(text, { ...document, duration }),
    ship,
    order,
    at_least: atLeast,
    linger: stepsAfterArrival * stepSeconds,
    milliseconds: rehearsalMilliseconds,
  });
}
