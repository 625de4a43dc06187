// The usual case of `aim`: a straight shot from a muzzle on the barrel's axis, at a slower, steady target.
//
// With the target at offset + velocity t from the pivot, the shot's speed s, and the muzzle m forward:
//
//   |offset + velocity t|² = (m + s t)²,   which is   a t² + 2 b t + c = 0
//   a = |velocity|² - s²,   b = offset . velocity - m s,   c = |offset|² - m²
//
// Here a < 0 < c, so there is exactly one hit, at t = c / (sqrt(b² - a c) - b). The vector to it has the
// length m + s t, so its direction needs no second square root. solver.h takes every other case.
//
// It is written once, for one gun or for several in SIMD lanes, so that a batch gives a single call's bits.
#pragma once

#include "aim/doubles.h"
#include "lanes/cells.h"
#include "math/validate.h"
#include "skua/aim.h"

namespace skua::aim_detail {

/// Tests all their bits at once, other than the signs.
template <typename... Values>
SKUA_INLINE bool are_zero(const Values&... values) {
  return (cells::load<uint64_t>(reinterpret_cast<const char*>(&values)) | ...) << 1 == 0;
}

/// Whether these are valid, and leave the shot straight. The speed is checked with each gun.
SKUA_INLINE bool flies_straight(const Shot& shot, const AimSettings& settings) {
  return are_zero(shot.drag, shot.acceleration, settings.step, settings.quadratic_drag, settings.gravity.x,
                  settings.gravity.y, settings.gravity.z) &&
         !shot.instant && all_fractions(shot.inherit_share) &&
         all_non_negative(shot.range, shot.lifetime, shot.burn_time) &&
         is_valid_enum(settings.trajectory, Trajectory::high);
}

template <typename Number>
struct Moving {
  Triple<Number> position, velocity;
};

template <typename Number>
struct Quadratic {
  /// Not zero if the problem is valid and of this case. Otherwise nothing else here means anything.
  decltype(all_hold(Number{} < Number{})) applies;
  Triple<Number> offset, velocity;
  Number b, c, discriminant;
};

template <typename Number>
SKUA_INLINE void set_quadratic(Quadratic<Number>& terms, Moving<Number> gun, Moving<Number> target,
                               Number muzzle, Number speed, double inherit_share) {
  // Squares between these leave room for their products.
  constexpr double min_square = 1e-100;
  constexpr double max_square = 1e100;
  constexpr double min_speed = 1e-50;
  // Nearer to the shot's speed, the root loses digits to cancellation.
  constexpr double max_squared_speed_ratio = 0.9;
  const Triple<Number> offset = target.position - gun.position;
  const Triple<Number> relative = target.velocity - gun.velocity * inherit_share;
  const Number squared_speed = speed * speed;
  const Number squared_relative = relative.dot(relative);
  const Number a = squared_relative - squared_speed;
  const Number b = offset.dot(relative) - muzzle * speed;
  const Number c = offset.dot(offset) - muzzle * muzzle;

  // Any input that is too large, or not a number, shows in this sum.
  const Number size =
      gun.position.dot(gun.position) + gun.velocity.dot(gun.velocity) + offset.dot(offset) + squared_speed;
  terms.applies = all_hold(size<max_square, speed> min_speed, muzzle >= 0.0, c > min_square,
                           squared_relative < squared_speed * max_squared_speed_ratio);
  terms.offset = {offset.x, offset.y, offset.z};
  terms.velocity = {relative.x, relative.y, relative.z};
  terms.b = b;
  terms.c = c;
  terms.discriminant = b * b - a * c;
}

template <typename Number>
struct StraightAim {
  Number time;
  Triple<Number> direction;
};

/// `root` is that of the discriminant. The direction is (offset + velocity t) / (m + s t), with t multiplied
/// out so that neither division waits for the other.
template <typename Number>
SKUA_INLINE StraightAim<Number> solve_straight(const Quadratic<Number>& terms, Number root, Number muzzle,
                                               Number speed) {
  const Number divisor = root - terms.b;
  return {terms.c / divisor,
          (terms.offset * divisor + terms.velocity * terms.c) * (1.0 / (muzzle * divisor + speed * terms.c))};
}

/// A target at exactly the limit is in range, whatever the rounding.
SKUA_INLINE bool is_in_range(const Shot& shot, double speed, double time) {
  constexpr double rounding = 1 + 1e-14;
  return (shot.range == 0 || speed * time <= shot.range * rounding) &&
         (shot.lifetime == 0 || time <= shot.lifetime * rounding);
}

}  // namespace skua::aim_detail
