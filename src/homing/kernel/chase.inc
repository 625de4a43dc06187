// The inputs and the output of a homing law.
//
// The kernel divides every length by the chaser's top speed. A distance is then a flight time in seconds, the
// top speed is 1, and floats are precise enough whatever the game's unit of length.

/// The call's arguments as floats, in the game's units.
struct RawInputs {
  Vec3W offset;  ///< From the chaser to the target, subtracted in doubles.
  Vec3W heading;
  FloatW speed;
  FloatW turn_rate;
  Vec3W velocity;
  Vec3W angular_velocity;
  Vec3W target_velocity;
  FloatW target_radius;
  Vec3W half_axis;
};

/// The chaser and its target in this tick, in scaled units.
struct Chase {
  Vec3W offset;   ///< From the chaser to the target.
  Vec3W heading;  ///< Unit.
  Vec3W target_velocity;
  Vec3W slip;               ///< The chaser's true velocity, less its speed along its heading.
  FloatW velocity_squared;  ///< Of its true velocity; 0 if none was given, so that it cannot slip.
  Vec3W angular_velocity;
  FloatW top_speed;      ///< In the game's units: multiply by this to undo the scaling.
  FloatW inv_top_speed;  ///< Multiply by this to scale.
  FloatW speed;          ///< From 0 to 1.
  FloatW turn_rate;
  FloatW target_radius;
  Vec3W half_axis;  ///< Of the target's hull.
  FloatW valid;     ///< 1, or 0 if an argument is invalid. It is no MaskW, so that a LaneTable can hold it.
};

/// What a law asks for.
struct TurnCommand {
  Vec3W side;   ///< Unit and perpendicular to the heading: the direction to turn towards.
  FloatW rate;  ///< Radians a second.
  Vec3W aim;    ///< The aim point, from the chaser.
  FloatW time_to_go;
  FloatW status;  ///< One of the four below.
};

constexpr float status_ok = static_cast<float>(Status::ok);
constexpr float status_limited = static_cast<float>(Status::limited);
constexpr float status_unreachable = static_cast<float>(Status::unreachable);
constexpr float status_invalid = static_cast<float>(Status::invalid);

SKUA_INLINE Vec3W up_axis(const Params& params) { return {params.up[0], params.up[1], params.up[2]}; }

SKUA_INLINE Chase make_chase(const RawInputs& raw, const Params& params) {
  // Within these bounds no product in the kernel overflows a float.
  constexpr auto max_speed = static_cast<float>(homing_detail::max_magnitude);
  constexpr auto max_distance_squared = static_cast<float>(homing_detail::max_time * homing_detail::max_time);
  constexpr float max_rate = 1e6F;  // of a turn in radians a second, or of a scaled velocity

  const FloatW top_speed = max(raw.speed, to_float(params.valid ? params.settings.max_speed : 0));
  const FloatW scale = 1.0F / top_speed;
  const FloatW heading_squared = dot(raw.heading, raw.heading);
  const MaskW has_heading = heading_squared > 1 / huge && heading_squared < huge;
  const Vec3W heading = select(has_heading, raw.heading * (1.0F / sqrt(heading_squared)), {1.0F, 0.0F, 0.0F});
  const FloatW speed = select(raw.speed < top_speed, raw.speed * scale, 1.0F);
  const Vec3W velocity = raw.velocity * scale;
  const FloatW velocity_squared = dot(velocity, velocity);
  const Vec3W offset = raw.offset * scale;
  const Vec3W target_velocity = raw.target_velocity * scale;
  const FloatW radius = raw.target_radius * scale;
  const Vec3W half_axis = raw.half_axis * scale;

  // A NaN in any term makes its sum fail the comparison.
  const FloatW rates_squared = dot(target_velocity, target_velocity) + velocity_squared +
                               dot(raw.angular_velocity, raw.angular_velocity);
  const MaskW valid = has_heading && top_speed >= 1 / max_speed && top_speed <= max_speed &&
                      raw.speed >= 0.0F && raw.turn_rate >= 0.0F && raw.turn_rate <= huge && radius >= 0.0F &&
                      dot(offset, offset) + dot(half_axis, half_axis) + radius < max_distance_squared &&
                      rates_squared < max_rate * max_rate;
  const MaskW slips = velocity_squared > 0.0F;
  return {offset,
          heading,
          target_velocity,
          any(slips) ? select(slips, velocity - heading * speed, zero_vector()) : zero_vector(),
          velocity_squared,
          raw.angular_velocity,
          top_speed,
          scale,
          speed,
          min(raw.turn_rate, max_rate),
          radius,
          half_axis,
          select(valid, params.valid ? 1.0F : 0.0F, 0.0F)};
}

SKUA_INLINE Vec3W relative_velocity(const Chase& chase) {
  return chase.target_velocity - chase.heading * chase.speed - chase.slip;
}

/// The range over the closing speed. The floor on the closing speed keeps the time finite and positive while
/// the range is opening.
SKUA_INLINE FloatW classic_time_to_go(const Chase& chase, FloatW min_closing_speed) {
  const FloatW range_squared = dot(chase.offset, chase.offset);
  const FloatW floor = sqrt(range_squared) * min_closing_speed;
  return safe_divide(range_squared, max(-dot(chase.offset, relative_velocity(chase)), floor));
}

/// A point in the chaser's turning plane: the plane through the chaser that holds its heading and the point.
struct LocalPoint {
  FloatW forward;  ///< Along the heading.
  FloatW lateral;  ///< Along `side`, so never negative.
  Vec3W side;      ///< Unit, perpendicular to the heading, towards the point.
};

/// The angle between the heading and the point, from 0 to pi.
SKUA_INLINE FloatW angle_to(const LocalPoint& point) { return atan2_upper(point.lateral, point.forward); }

/// The side to turn to when a point is dead ahead or astern. As `any_across` does, it stays level if there is
/// an up axis, and otherwise in a coordinate plane that holds the heading, so that a 2D game stays 2D.
SKUA_INLINE Vec3W default_side(Vec3W heading, const Params& params) {
  constexpr float min_sine_squared = 1e-12F;  // below this the heading is along the up axis
  const MaskW in_xy = heading.z == 0.0F;
  const MaskW in_xz = !in_xy && heading.y == 0.0F;
  const MaskW in_yz = !in_xy && !in_xz && heading.x == 0.0F;
  const Vec3W normal{select(in_yz, 1.0F, 0.0F), select(in_xz, 1.0F, 0.0F),
                     select(in_xz || in_yz, 0.0F, 1.0F)};
  const Vec3W level = cross(up_axis(params), heading);
  const Vec3W side = select(dot(level, level) > min_sine_squared, level, cross(normal, heading));
  return side * safe_divide(1.0F, length(side));
}

SKUA_INLINE LocalPoint to_local(Vec3W point, Vec3W heading, const Params& params) {
  constexpr float astern_angle = 1e-5F;  // radians; nearer to dead astern, the side would be rounding noise
  constexpr float min_lateral = tiny * 10;
  const FloatW forward = dot(point, heading);
  Vec3W axis = cross(heading, point);
  if (params.planar) axis = up_axis(params) * dot(axis, up_axis(params));
  // A double cross product stays perpendicular to the heading, where point - heading * forward would cancel.
  const Vec3W sideways = cross(axis, heading);
  const FloatW lateral = length(sideways);
  const Vec3W side = sideways * safe_divide(1.0F, lateral);
  const MaskW in_line = lateral < max(forward * -astern_angle, min_lateral);
  if (!any(in_line)) return {forward, lateral, side};
  return {forward, lateral, select(in_line, default_side(heading, params), side)};
}
