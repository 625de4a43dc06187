// One tick's situation. Lengths are divided by the chaser's full speed, so a distance is a flight time and
// no result depends on the game's unit.

/// The arguments as floats, in the game's units.
struct Given {
  Lanes3 offset;  ///< From the chaser to the target, subtracted before narrowing.
  Lanes3 heading;
  Real speed;
  Real turn_rate;
  Lanes3 velocity;
  Lanes3 spin;
  Lanes3 target_velocity;
  Real target_radius;
  Lanes3 half_axis;
};

struct Chase {
  Lanes3 offset;
  Lanes3 heading;  ///< Unit.
  Lanes3 target_velocity;
  Lanes3 slip;  ///< The chaser's velocity less that along its heading.
  Real slips;   ///< The square of the velocity given; 0 when it flies along its heading.
  Lanes3 spin;
  Real full_speed;  ///< In the game's units.
  Real per_length;
  Real pace;  ///< The speed now, as a share of that.
  Real turn_rate;
  Real target_radius;
  Lanes3 half_axis;
  Real sound;  ///< 1, or 0 when an argument is invalid.
};

SKUA_INLINE Lanes3 up_of(const Rules& rules) { return {rules.up[0], rules.up[1], rules.up[2]}; }

SKUA_INLINE Chase chase_of(const Given& given, const Rules& rules) {
  const Real full_speed = greater(given.speed, narrowed(rules.sound ? rules.settings.max_speed : 0));
  const Real per_length = 1.0F / full_speed;
  const Real heading_squared = dot(given.heading, given.heading);
  const Mask points = heading_squared > 1e-30F && heading_squared < 1e30F;
  const Lanes3 heading = select(points, given.heading * (1.0F / root(heading_squared)), {1.0F, 0.0F, 0.0F});
  const Real pace = select(given.speed < full_speed, given.speed * per_length, 1.0F);
  const Lanes3 velocity = given.velocity * per_length;
  const Real slips = dot(velocity, velocity);
  const Lanes3 offset = given.offset * per_length;
  const Lanes3 target_velocity = given.target_velocity * per_length;
  const Real radius = given.target_radius * per_length;
  const Lanes3 half_axis = given.half_axis * per_length;
  const Real rates = dot(target_velocity, target_velocity) + slips + dot(given.spin, given.spin);
  const Mask sound = points && full_speed >= 1e-20F && full_speed <= 1e20F && given.speed >= 0.0F &&
                     given.turn_rate >= 0.0F && given.turn_rate <= 1e30F && radius >= 0.0F &&
                     dot(offset, offset) + dot(half_axis, half_axis) + radius < 1e18F && rates < 1e12F;
  return {offset,
          heading,
          target_velocity,
          any(slips > 0.0F) ? select(slips > 0.0F, velocity - heading * pace, zero_vector()) : zero_vector(),
          slips,
          given.spin,
          full_speed,
          per_length,
          pace,
          lesser(given.turn_rate, 1e6F),
          radius,
          half_axis,
          select(sound, rules.sound ? 1.0F : 0.0F, 0.0F)};
}

/// A point as the chaser sees it, in the plane that holds it and the heading.
struct Bearing {
  Real ahead;
  Real aside;   ///< Never negative.
  Lanes3 side;  ///< Unit, from the heading towards the point.
};

/// As any_across: within the plane about `up`, or else a coordinate plane that holds the heading.
SKUA_INLINE Lanes3 side_at_a_tie(Lanes3 heading, const Rules& rules) {
  const Mask in_xy = heading.z == 0.0F;
  const Mask in_xz = !in_xy && heading.y == 0.0F;
  const Mask in_yz = !in_xy && !in_xz && heading.x == 0.0F;
  const Lanes3 normal{select(in_yz, 1.0F, 0.0F), select(in_xz, 1.0F, 0.0F),
                      select(in_xz || in_yz, 0.0F, 1.0F)};
  const Lanes3 level = cross(up_of(rules), heading);
  const Lanes3 side = select(dot(level, level) > 1e-12F, level, cross(normal, heading));
  return side * over(1.0F, size_of(side));
}

SKUA_INLINE Bearing bearing_of(Lanes3 point, Lanes3 heading, const Rules& rules) {
  const Real ahead = dot(point, heading);
  Lanes3 axis = cross(heading, point);
  if (rules.flat) axis = up_of(rules) * dot(axis, up_of(rules));
  // Two cross products stay at right angles to the heading where a subtraction would leave only rounding.
  const Lanes3 sideways = cross(axis, heading);
  const Real aside = size_of(sideways);
  const Lanes3 side = sideways * over(1.0F, aside);
  const Mask tie = aside < greater(ahead * -1e-5F, tiny * 10);
  if (!any(tie)) return {ahead, aside, side};
  return {ahead, aside, select(tie, side_at_a_tie(heading, rules), side)};
}

/// What a law asks of the airframe.
struct Wish {
  Lanes3 side;  ///< Unit: the way to turn.
  Real rate;    ///< Within the turn rate.
  Lanes3 aim;
  Real time_to_go;
  Real status;
};

constexpr float status_ok = static_cast<float>(Status::ok);
constexpr float status_limited = static_cast<float>(Status::limited);
constexpr float status_unreachable = static_cast<float>(Status::unreachable);
constexpr float status_invalid = static_cast<float>(Status::invalid);
