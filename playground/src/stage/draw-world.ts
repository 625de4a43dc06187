// How a scenario's bodies, and their plans, are drawn.
import { Color, Quaternion, Vector3 } from "three";
import type { Simulation, Mark } from "./simulation";
import { colourOf, dashesOf, flame, ink, rock } from "./palette";
import { point, type Sketch } from "./sketch";

const planetColour = new Color("#5b8dff");
const maxLabels = 24;
/** With more ships than this, labels would hide the fleet: they lose their state, and unnamed ships have none. */
const maxShipsInFull = 4;

function colourOfBody(simulation: Simulation, body: number): Color {
  const { kind } = simulation.world.bodies[body];
  if (simulation.series[body] >= 0) return colourOf(simulation.series[body]);
  return kind === "planet" ? planetColour : kind === "obstacle" ? rock : kind === "decoy" ? flame : ink;
}

function drawTurningCircle(simulation: Simulation, sketch: Sketch, mark: Mark, colour: Color): void {
  const [heading, spin, radius] = [simulation.heading(mark.body), point(mark.points[0]), mark.numbers[0]];
  if (spin.length() * radius < simulation.speed(mark.body) * 0.9) return;
  const inward = spin.cross(heading).normalize();
  const centre = simulation.position(mark.body).addScaledVector(inward, radius);
  sketch.line(sketch.arc(centre, radius, 0, 2 * Math.PI, heading, inward), {
    colour,
    strength: 0.42,
    thin: true,
  });
}

function drawThrusters(simulation: Simulation, sketch: Sketch, mark: Mark, colour: Color): void {
  const centre = simulation.position(mark.body);
  const arms = mark.numbers.map((_, i) => point(mark.points[2 * i]).sub(centre));
  // A hull is drawn larger than life when it would be a speck.
  const scale = Math.max(1, (26 * sketch.pixel) / Math.max(...arms.map((arm) => arm.length()), 1e-9));
  arms.forEach((arm, i) => {
    const nozzle = centre.clone().addScaledVector(arm, scale);
    const exhaust = point(mark.points[2 * i + 1])
      .normalize()
      .negate();
    const size = Math.sqrt(Math.abs(mark.numbers[i])) * sketch.pixel;
    sketch.line([centre, nozzle], { colour, strength: 0.8 });
    sketch.fan(
      sketch.outline(
        nozzle,
        exhaust,
        [
          [30, 0],
          [0, 4],
          [0, -4],
        ],
        size,
      ),
      flame,
      1,
      0.1,
    );
  });
}

/** A plan's points are even in time, so one that looks far ahead turns into a scribble. It is cut where that begins. */
function legiblePart(points: Vector3[], sceneSize: number): Vector3[] {
  const [sharpTurn, longStride] = [0.6, sceneSize * 0.04];
  const corner = points.findIndex((here, i) => {
    if (i === 0 || i + 1 === points.length) return false;
    const [before, after] = [here.clone().sub(points[i - 1]), points[i + 1].clone().sub(here)];
    return before.angleTo(after) > sharpTurn && Math.min(before.length(), after.length()) > longStride;
  });
  return corner < 0 ? points : points.slice(0, corner);
}

function drawMark(simulation: Simulation, sketch: Sketch, mark: Mark): void {
  const colour = colourOfBody(simulation, mark.body);
  const [position, heading] = [simulation.position(mark.body), simulation.heading(mark.body)];
  const points = mark.points.map((parts) => point(parts));
  if (mark.kind === "aim") {
    sketch.cross(points[0], 6, { colour, strength: 0.9 });
    sketch.line([position, points[0]], { colour, strength: 0.35, thin: true, dashes: [3, 5] });
  } else if (mark.kind === "turn") {
    drawTurningCircle(simulation, sketch, mark, colour);
  } else if (mark.kind === "cone" && mark.numbers[0] > 0) {
    const [angle, range] = mark.numbers;
    const rim = sketch.arc(
      position,
      range || 90 * sketch.pixel,
      -angle,
      angle,
      heading,
      sketch.beside(heading),
    );
    sketch.fan([position, ...rim], colour, range ? 0.03 : 0, 0.22 * Math.min(0.6 / angle, 1));
  } else if (mark.kind === "path") {
    const isOrbit = simulation.mark(mark.body, "burns") !== undefined;
    const path = isOrbit ? legiblePart(points, simulation.bounds.getSize(new Vector3()).length()) : points;
    sketch.line(path, { colour, strength: 0.7, thin: true, dashes: [5, 4] });
    path
      .slice(1)
      .forEach(
        (end, i) =>
          void (mark.numbers[i] > 0.3 && sketch.line([points[i], end], { colour: flame, strength: 0.75 })),
      );
  } else if (mark.kind === "burns") {
    mark.numbers.forEach((_, i) => {
      const [at, push] = [points[2 * i], points[2 * i + 1].clone().normalize()];
      const tip = at.clone().addScaledVector(push, 26 * sketch.pixel);
      sketch.line([at, tip], { colour: flame });
      sketch.dart(tip, push, 6, flame);
      sketch.label(tip, `burn ${Number(points[2 * i + 1].length().toPrecision(2))}`, flame);
    });
  } else if (mark.kind === "shots") {
    for (let i = 0; i < points.length; i += 2) {
      const tail = points[i].clone().addScaledVector(points[i + 1].clone().normalize(), -8 * sketch.pixel);
      sketch.line([tail, points[i]], { colour });
    }
  } else if (mark.kind === "waypoints") {
    for (const each of points) sketch.cross(each, 4, { colour, strength: 0.7, thin: true }, Math.PI / 4);
  } else if (mark.kind === "seen") {
    sketch.line(sketch.arc(points[0], 6 * sketch.pixel), { colour, strength: 0.7, thin: true });
  } else if (mark.kind === "thrusters") {
    drawThrusters(simulation, sketch, mark, colour);
  }
}

/** Spokes that turn with a body. */
function drawSpin(simulation: Simulation, sketch: Sketch, index: number): void {
  const { spin, radius } = simulation.world.bodies[index];
  const [axis, centre] = [point(spin), simulation.position(index)];
  if (axis.lengthSq() === 0 || radius < 4 * sketch.pixel) return;
  const angle = axis.length() * simulation.time;
  const first = new Vector3(1, 0, 0).applyQuaternion(
    new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), axis.normalize()),
  );
  for (const quarter of [0, 1, 2, 3]) {
    const spoke = first.clone().applyAxisAngle(axis, angle + (quarter * Math.PI) / 2);
    const ends = [0.6, 1].map((share) => centre.clone().addScaledVector(spoke, radius * share));
    sketch.line(ends, { colour: colourOfBody(simulation, index), strength: 0.8, thin: true });
  }
}

function drawBody(simulation: Simulation, sketch: Sketch, index: number): void {
  const { kind, radius, length } = simulation.world.bodies[index];
  const [position, heading, colour] = [
    simulation.position(index),
    simulation.heading(index),
    colourOfBody(simulation, index),
  ];
  const attitude = simulation.mark(index, "attitude");
  if (attitude && heading.lengthSq() === 0)
    heading.set(1, 0, 0).applyQuaternion(new Quaternion().fromArray(attitude.numbers));
  if (sketch.right.clone().cross(sketch.up).z < 0.99)
    sketch.line([position, position.clone().setZ(0)], { colour, strength: 0.35, thin: true });
  drawSpin(simulation, sketch, index);
  if (kind === "planet" || kind === "obstacle")
    return sketch.disc(position, Math.max(radius, 3 * sketch.pixel), colour);
  sketch.glows.add(position, colour);
  if (length > 0) return sketch.hull(position, heading, length, radius * 2, colour);
  if (radius > 5 * sketch.pixel)
    sketch.line(sketch.arc(position, radius), { colour, strength: 0.6, thin: true });
  if (heading.lengthSq() === 0 || kind === "decoy")
    return sketch.fan(sketch.arc(position, 4 * sketch.pixel), colour, 1);
  if (kind === "ship" && !attitude) {
    const plume = [
      [-8 - 26 * simulation.throttle(index), 0],
      [-5, 4],
      [-5, -4],
    ];
    sketch.fan(
      sketch.outline(position, heading, plume, sketch.pixel),
      flame,
      simulation.throttle(index) > 0.02 ? 1 : 0,
      0.1,
    );
  }
  if (index === simulation.player && kind === "ship") {
    const ahead = position.clone().addScaledVector(heading, 220 * sketch.pixel);
    sketch.line([position, ahead], { colour, strength: 0.55, thin: true, dashes: [2, 8] });
  }
  sketch.dart(position, heading, kind === "projectile" ? 8 : 11, colour);
}

function drawCrowd(simulation: Simulation, sketch: Sketch): void {
  const tints = new Map<string, Color>();
  simulation.world.bodies.forEach(({ kind, name }, i) => {
    if (!simulation.isAlive(i)) return;
    if (kind !== "projectile") return drawBody(simulation, sketch, i);
    const volley = name.slice(0, name.lastIndexOf("-") >>> 0);
    if (!tints.has(volley)) tints.set(volley, colourOf(tints.size % 5));
    sketch.specks.add(simulation.position(i), tints.get(volley) ?? ink);
  });
  for (const i of simulation.indices("target").slice(0, maxLabels))
    sketch.label(simulation.position(i), simulation.world.bodies[i].name, ink);
}

function drawBounds(simulation: Simulation, sketch: Sketch): void {
  const [width, height] = simulation.world.wrap;
  const { min, max } = simulation.bounds;
  const square = (x0: number, y0: number, x1: number, y1: number, z: number): Vector3[] =>
    [
      [x0, y0],
      [x1, y0],
      [x1, y1],
      [x0, y1],
      [x0, y0],
    ].map(([x, y]) => new Vector3(x, y, z));
  if (width > 0 && height > 0)
    sketch.line(square(0, 0, width, height, 0), { colour: rock, thin: true, dashes: [8, 6] });
  if (simulation.world.floor !== undefined && simulation.world.up[2] === 1)
    sketch.fan(square(min.x, min.y - 60, max.x, max.y + 60, simulation.world.floor), rock, 0.12);
}

export function drawWorld(simulation: Simulation, sketch: Sketch): void {
  for (const outline of simulation.outlines) sketch.line(outline, { colour: rock, thin: true });
  if (simulation.isCrowded) return drawCrowd(simulation, sketch);
  drawBounds(simulation, sketch);
  for (const mark of simulation.marks) drawMark(simulation, sketch, mark);
  const isFleet = simulation.indices("ship").length > maxShipsInFull;
  const struck = new Set(
    simulation.events.filter(({ kind }) => /^(hit|crash|destroyed)$/.test(kind)).map(({ body }) => body),
  );
  simulation.world.bodies.forEach((body, i) => {
    const trail = simulation.trails[i];
    const [position, colour] = [simulation.position(i), colourOfBody(simulation, i)];
    if (!simulation.isAlive(i) && trail[0].length === 0) return;
    const dashes =
      simulation.series[i] >= 0 && simulation.world.bodies.length <= maxLabels
        ? dashesOf(simulation.series[i])
        : [];
    trail.forEach((stretch, k) => {
      const goesOn =
        k === trail.length - 1 && (stretch.at(-1)?.distanceTo(position) ?? 0) < 100 * sketch.pixel;
      sketch.line(goesOn ? [...stretch, position] : stretch, {
        colour,
        dashes,
        fades: true,
        thin: body.kind === "planet",
      });
    });
    if (simulation.isAlive(i)) drawBody(simulation, sketch, i);
    else if (struck.has(i)) sketch.burst(position, colour);
    const state =
      simulation.mark(i, "thrusters") && !simulation.mark(i, "path")
        ? ""
        : simulation.mark(i, "state")?.label;
    const isBrief = isFleet && body.kind === "ship";
    if (simulation.world.bodies.length > maxLabels || (isBrief && /^ship\d+$/.test(body.name))) return;
    sketch.label(position, simulation.nameOf(i) + (state && !isBrief ? ` · ${state}` : ""), colour);
  });
}
