// What the engine's "describe" gives. A Struct is one of the library's, with every field under its C++ name.
export type Struct = Record<string, unknown>;

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface BodyDescription {
  name: string;
  kind: string;
  position: Vector;
  velocity: Vector;
  heading: Vector;
  spin: Vector;
  radius: number;
  length: number;
  team: number;
  signature: number;
  hitPoints: number;
  /** Null for a ship that the program flies, or a body that never appeared. See engine/recording.h. */
  recording: { appears: number; gone?: number; legs: number[][]; snapshots: number[][] } | null;
}

export interface ProjectileDescription {
  body: BodyDescription;
  /** Indices of bodies, or -1. */
  target: number;
  shooter: number;
  speed: number;
  turnRate: number;
  launch: number;
  lifetime: number;
  slips: boolean;
  keepsClear: boolean;
  sharesTargets: boolean;
  clearance: number;
  homing: Struct;
  seeker?: Struct;
  feel?: Struct;
  volley?: { slot: Struct; arrival: number };
  engine?: { acceleration: number; burnTime: number; guidance: Struct };
}

export interface ShipDescription {
  body: number;
  craft: Struct;
  nose: Vector;
  avoids: boolean;
  avoidance: Struct;
  hull?: {
    layout: { thrusters: Struct[]; centre: Vector };
    body: Struct;
    allocation: Struct;
    failures: { time: number; thruster: number; health: number }[];
  };
  gun?: { shot: Struct; reload: number; ammunition: number; pilot: Struct };
}

export interface Description {
  step: number;
  steps: number;
  wrap: Vector;
  up: Vector;
  floor?: number;
  ceiling?: number;
  seesExactly: boolean;
  deadReckoning: boolean;
  hasLatency: boolean;
  tracks: boolean;
  /** In steps. */
  delay: number;
  power: number;
  /** All but the projectiles. */
  bodies: BodyDescription[];
  /** The one that was asked for, if it is a projectile. Otherwise there are the ships and planets. */
  projectile?: ProjectileDescription;
  ships: ShipDescription[];
  planets: { body: number; planet: Struct; arcadeNormal: Vector }[];
}

export const isZero = ({ x, y, z }: Vector): boolean => x === 0 && y === 0 && z === 0;
