// Vector maths and trigonometry on wide floats. Included once inside each SIMD width's namespace.

constexpr float pi_f = 3.14159265F;

/// The least divisor. It is far below any quantity that matters and far above the denormals.
constexpr float tiny = 1e-15F;

/// Stands for infinity, and can still be compared and scaled.
constexpr float huge = 1e30F;

/// For a divisor that is 0 or more.
SKUA_INLINE FloatW safe_divide(FloatW dividend, FloatW divisor) { return dividend / max(divisor, tiny); }

SKUA_INLINE FloatW clamp(FloatW value, FloatW low, FloatW high) { return min(max(value, low), high); }
SKUA_INLINE FloatW lerp(FloatW from, FloatW to, FloatW fraction) { return from + (to - from) * fraction; }

/// Rounds values below about 1e-13 to 0. A filter's decaying state would otherwise reach the denormals, which
/// are slow, and which only some programs flush, so that results would differ between them.
SKUA_INLINE FloatW flush_to_zero(FloatW value) { return (value + 1e-6F) - 1e-6F; }

/// For values below 2^22. Adding 1.5 * 2^23 pushes the fraction out of a float's mantissa.
SKUA_INLINE FloatW round_to_integer(FloatW value) { return (value + 0x1.8p23F) - 0x1.8p23F; }

struct Vec3W {
  FloatW x, y, z;
};

SKUA_INLINE Vec3W zero_vector() { return {0.0F, 0.0F, 0.0F}; }
SKUA_INLINE Vec3W operator+(Vec3W a, Vec3W b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
SKUA_INLINE Vec3W operator-(Vec3W a, Vec3W b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
SKUA_INLINE Vec3W operator*(Vec3W a, FloatW scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
SKUA_INLINE FloatW dot(Vec3W a, Vec3W b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
SKUA_INLINE Vec3W cross(Vec3W a, Vec3W b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
SKUA_INLINE Vec3W select(MaskW mask, Vec3W if_true, Vec3W if_false) {
  return {select(mask, if_true.x, if_false.x), select(mask, if_true.y, if_false.y),
          select(mask, if_true.z, if_false.z)};
}
SKUA_INLINE FloatW length(Vec3W v) { return sqrt(dot(v, v)); }
SKUA_INLINE Vec3W lerp(Vec3W from, Vec3W to, FloatW fraction) { return from + (to - from) * fraction; }
SKUA_INLINE Vec3W flush_to_zero(Vec3W v) {
  return {flush_to_zero(v.x), flush_to_zero(v.y), flush_to_zero(v.z)};
}

/// The part of v that is perpendicular to a unit axis.
SKUA_INLINE Vec3W across(Vec3W v, Vec3W axis) { return v - axis * dot(v, axis); }

SKUA_INLINE Vec3W clamp_length(Vec3W v, FloatW limit) { return v * min(safe_divide(limit, length(v)), 1.0F); }

/// A point in a plane, or a rotation as (cosine, sine).
struct Vec2W {
  FloatW x, y;
};

SKUA_INLINE Vec2W operator+(Vec2W a, Vec2W b) { return {a.x + b.x, a.y + b.y}; }
SKUA_INLINE Vec2W operator*(Vec2W a, FloatW scale) { return {a.x * scale, a.y * scale}; }
SKUA_INLINE Vec2W rotate(Vec2W a, Vec2W rotation) {
  return {a.x * rotation.x - a.y * rotation.y, a.x * rotation.y + a.y * rotation.x};
}
SKUA_INLINE Vec2W select(MaskW mask, Vec2W if_true, Vec2W if_false) {
  return {select(mask, if_true.x, if_false.x), select(mask, if_true.y, if_false.y)};
}

/// A circular arc of length 1 that starts along +x. It is the wide, single-precision form of the formula that
/// math/constant_turn.h derives.
struct UnitArc {
  Vec2W chord;      ///< From its start to its end.
  Vec2W direction;  ///< Of travel, at its end.
};

/// The arc that turns through an angle from -2 pi to 2 pi. Taylor series give the sine and cosine of a
/// quarter of the angle, and the double-angle formulas give the rest.
SKUA_INLINE UnitArc unit_arc(FloatW angle) {
  const FloatW quarter = angle * 0.25F;
  const FloatW q2 = quarter * quarter;
  const FloatW q4 = q2 * q2;
  const FloatW sinc = (1.0F - q2 * (1.0F / 6)) + q4 * ((1.0F / 120 - q2 * (1.0F / 5040)) +
                                                       q4 * (1.0F / 362880 - q2 * (1.0F / 39916800.0F)));
  const FloatW cosine = (1.0F - q2 * 0.5F) +
                        q4 * ((1.0F / 24 - q2 * (1.0F / 720)) + q4 * (1.0F / 40320 - q2 * (1.0F / 3628800)));
  const FloatW sine = sinc * quarter;
  const Vec2W half_rotation{1.0F - 2.0F * sine * sine, 2.0F * sine * cosine};
  return {half_rotation * (sinc * cosine), rotate(half_rotation, half_rotation)};
}

/// unit_arc for one step's turn: an angle of 0 or more, limited to pi. That angle is nearly always small, and
/// a shorter series is then just as exact.
SKUA_INLINE UnitArc unit_arc_for_step(FloatW angle) {
  constexpr float max_small_angle = 0.25F;  // radians; the first term left out is then below float precision
  const FloatW a2 = angle * angle;
  const FloatW a4 = a2 * a2;
  const Vec2W chord{(1.0F - a2 * (1.0F / 6)) + a4 * (1.0F / 120),
                    angle * ((0.5F - a2 * (1.0F / 24)) + a4 * (1.0F / 720))};
  const Vec2W direction{1.0F - angle * chord.y, angle * chord.x};
  const MaskW large = angle > max_small_angle;
  if (!any(large)) return {chord, direction};
  const UnitArc full = unit_arc(min(angle, pi_f));
  return {select(large, full.chord, chord), select(large, full.direction, direction)};
}

/// atan2(y, x) for y >= 0: from 0 to pi, within 5e-7. The polynomial is a minimax fit of atan on 0 to 1.
SKUA_INLINE FloatW atan2_upper(FloatW y, FloatW x) {
  const FloatW abs_x = abs(x);
  const FloatW ratio = safe_divide(min(abs_x, y), max(abs_x, y));
  const FloatW r2 = ratio * ratio;
  const FloatW r4 = r2 * r2;
  const FloatW tail = (r2 * 0.19861856F - 0.33325395F) +
                      r4 * ((r2 * 0.08216775F - 0.13398799F) + r4 * (r2 * 0.0073740019F - 0.035519871F));
  const FloatW in_octant = ratio + ratio * r2 * tail;
  const FloatW in_quadrant = select(y > abs_x, pi_f / 2 - in_octant, in_octant);
  return select(x < 0.0F, pi_f - in_quadrant, in_quadrant);
}
