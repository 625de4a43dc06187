// From thrusters to the solver's columns, and back to firings.
//
// A fixed thruster is one column, or two if it reverses. One that spools covers only the throttles that it
// can reach in this tick, and the thrust that it cannot shed is taken off the target. A gimbal is a fan of
// columns, one for each sampled direction. Fixed thrusters come first and then gimbals, each in the layout's
// order.
#include <cassert>

#include "thrust/allocator.h"

namespace skua::thrust_detail {
namespace {

/// A thruster weaker than this, in the solver's units, gets no column.
constexpr double min_strength = 1e-30;

/// Calls visit(direction) for each unit direction of a gimbal's fan.
template <typename Visit>
void for_each_fan_direction(const Thruster& thruster, const Visit& visit) {
  const Vec3 centre = unit(thruster.direction);
  const Vec3 hinge = unit(thruster.hinge);
  const Vec3 along_hinge = hinge * dot(centre, hinge);
  const Vec3 side = hinge == Vec3{} ? any_across(centre) : cross(hinge, centre);
  visit(centre);
  const int rings = ring_count(thruster);
  for (int ring = 1; ring <= rings; ++ring) {
    const Vec2 tilt = direction_at(thruster.gimbal * ring / rings);
    const int spokes = spoke_count(thruster, ring, rings);
    const Vec2 step = spokes == 2 ? Vec2{-1, 0} : direction_at(2 * pi / spokes);
    const Vec3 hub = along_hinge + (centre - along_hinge) * tilt.x;
    Vec3 spoke = side * tilt.y;
    // Opposite spokes are made together, so that they cancel exactly.
    for (int k = 0; k < spokes; k += 2) {
      visit(hub + spoke);
      visit(hub - spoke);
      spoke = spoke * step.x + cross(centre, spoke) * step.y;
    }
  }
}

}  // namespace

inline Allocator::ThrottleRange Allocator::throttle_range(int32_t index) const {
  const Thruster& thruster = layout_.thrusters[index];
  if (thruster.spool_time == 0 || dt_ == 0) return {thruster.min, 1};
  const double last = last_throttle(thruster, last_firings_[index]);
  const double max_change = dt_ / thruster.spool_time;
  return {std::max(last - max_change, thruster.min), std::min(last + max_change, 1.0)};
}

inline Vec6 Allocator::wrench_of(const Thruster& thruster, Vec3 direction) const {
  return make_wrench(direction,
                     cross((thruster.position - layout_.centre) * units().inverse_length, direction));
}

inline double Allocator::cost_of(const Thruster& thruster) const {
  constexpr double min_cost = 1e-4;  // Without it, two free thrusters could fire against each other.
  return std::max(thruster.cost * units().inverse_cost, min_cost);
}

void Allocator::build_columns() {
  forced_wrench_ = {};
  forced_force_ = 0;
  fan_count_ = 0;
  add_fixed_thrusters();
  for (int32_t i = 0; summary_.fan_count > 0 && i < layout_.thruster_count; ++i) {
    if (layout_.thrusters[i].gimbal > 0) add_gimballed_thruster(i);
  }
  assert(column_count_ <= summary_.column_count && fan_count_ <= summary_.fan_count);
}

void Allocator::add_fixed_thrusters() {
  constexpr double unit_tolerance = 1e-15;  // Most directions are unit already, and need no square root.
  Column* next = columns_ + 1;
  for (int32_t i = 0; i < layout_.thruster_count; ++i) {
    const Thruster& thruster = layout_.thrusters[i];
    const double squared_length = dot(thruster.direction, thruster.direction);
    const double strength = max_force(thruster) * units().inverse_force;
    if (!is_valid_squared_length(squared_length)) valid_ = false;
    if (strength < min_strength || thruster.gimbal > 0) continue;

    const bool is_unit = std::fabs(squared_length - 1) < unit_tolerance;
    const Vec6 forward = wrench_of(
        thruster, is_unit ? thruster.direction : thruster.direction * (1 / std::sqrt(squared_length)));
    const double cost = cost_of(thruster);
    const double full_band = band_ * cost;
    const bool has_whole_range = thruster.spool_time == 0 && thruster.min == 0;
    const auto add_column = [&](const Vec6& wrench, double low_throttle, double high_throttle) {
      next->wrench = wrench;
      next->cost = linear_cost_ * cost + full_band * low_throttle;
      next->band = full_band * (high_throttle - low_throttle);
      next->gain = strength / full_band;
      next->thruster = i;
      next->is_plain = has_whole_range && !thruster.on_off ? 1 : 0;
      if (low_throttle > 0) {
        add_scaled(forced_wrench_, next->wrench, low_throttle * strength);
        forced_force_ += low_throttle * strength;
      }
      ++next;
    };
    if (has_whole_range) {
      add_column(forward, 0, 1);
      continue;
    }
    const ThrottleRange range = throttle_range(i);
    if (range.high > 0) add_column(forward, std::max(range.low, 0.0), range.high);
    if (range.low < 0) add_column(scaled(forward, -1), std::max(-range.high, 0.0), -range.low);
  }
  column_count_ = static_cast<std::size_t>(next - columns_);
}

/// The thrust that it cannot shed in time can still be aimed, so that is a second fan, which cannot idle.
void Allocator::add_gimballed_thruster(int32_t index) {
  const double strength = max_force(layout_.thrusters[index]) * units().inverse_force;
  const ThrottleRange range = throttle_range(index);
  add_fan(index, strength * (range.high - range.low), /*can_idle=*/true);
  add_fan(index, strength * range.low, /*can_idle=*/false);
  forced_force_ += strength * range.low;
}

void Allocator::add_fan(int32_t index, double total_force, bool can_idle) {
  // The fan's total bounds its columns, so their own bounds are set wider.
  constexpr double band_margin = 1.25;
  if (total_force < min_strength) return;
  const Thruster& thruster = layout_.thrusters[index];
  const double cost = cost_of(thruster);
  const std::size_t first = column_count_;
  const auto add_column = [&](Vec3 direction, double column_cost, double band) {
    columns_[column_count_++] = {.wrench = wrench_of(thruster, direction),
                                 .cost = column_cost,
                                 .band = band * band_margin,
                                 .gain = total_force / band,
                                 .thruster = index};
  };
  // Idling is a slack column with no wrench. Its cost makes the throttle's cost rise as a fixed thruster's
  // does.
  if (can_idle) add_column({}, -band_ * cost, band_ * cost);
  for_each_fan_direction(
      thruster, [&](Vec3 direction) { add_column(direction, linear_cost_ * cost, tie_break_band * cost); });
  fans_[fan_count_++] = {columns_ + first, column_count_ - first, total_force, {}};
}

Vec6 Allocator::last_tick_wrench() const {
  Vec6 sum{};
  for (int32_t i = 0; i < layout_.thruster_count; ++i) {
    const Thruster& thruster = layout_.thrusters[i];
    const Firing& firing = last_firings_[i];
    const Vec3 centre = unit(thruster.direction);
    const bool has_swivelled = thruster.gimbal > 0 && is_valid(firing.force);
    add_scaled(sum, wrench_of(thruster, has_swivelled ? unit(firing.force, centre) : centre),
               last_throttle(thruster, firing) * thruster.max * thruster.health * units().inverse_force);
  }
  return sum;
}

/// The general case. It takes the thruster's columns, if it has any, off the front of a list.
void Allocator::write_firing(int32_t index, std::span<const Column>& columns, Firing& firing) const {
  constexpr double nearly_full = 1 - 1e-14;  // Above this, a throttle is 1 but for rounding.
  const Thruster& thruster = layout_.thrusters[index];
  const double strength = max_force(thruster);
  const ThrottleRange range = throttle_range(index);
  Vec3 force;
  for (; !columns.empty() && columns[0].thruster == index; columns = columns.subspan(1))
    force += force_of(columns[0].wrench) * columns[0].force();

  const bool fires = length(force) > noise_;
  const bool swivels = thruster.gimbal > 0;
  const Vec3 direction = unit(swivels && fires ? force : thruster.direction);
  double throttle = fires && strength > 0 ? dot(force, direction) * units().force / strength : 0;
  if (!swivels) throttle += std::clamp(0.0, range.low, range.high);  // The part that it could not shed.
  if (throttle > nearly_full) throttle = 1;
  firing.throttle = strength > 0 ? std::clamp(throttle, range.low, range.high) : 0;
  firing.force = direction * (firing.throttle * strength);
}

Totals Allocator::write_firings(Firing* firings) const {
  const Column* const end = columns_ + column_count_;
  const Column* const fixed_end = fan_count_ > 0 ? fans_[0].first : end;
  const Column* next = columns_ + 1;
  std::span<const Column> in_fans(fixed_end, static_cast<std::size_t>(end - fixed_end));
  Totals totals;
  Vec6 plain_wrench{};
  double plain_fuel = 0;
  const Layout layout = layout_;
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    const Thruster& thruster = layout.thrusters[i];
    Firing& firing = firings[i];
    if (next == fixed_end || next->thruster != i || next->is_plain == 0) {
      std::span<const Column> fixed(next, static_cast<std::size_t>(fixed_end - next));
      write_firing(i, thruster.gimbal > 0 ? in_fans : fixed, firing);
      add_and_pulse(thruster, layout.centre, firing, dt_, totals);
      next = fixed.data();
      continue;
    }
    const Column& column = *next++;
    clear_invalid_debt(firing);
    const bool is_saturated = column.reduced_cost >= column.band;
    if (!is_saturated && column.gain * column.reduced_cost <= noise_) {
      firing.throttle = 0;
      firing.force = {};
      continue;
    }
    const double throttle = is_saturated ? 1 : column.reduced_cost / column.band;
    const double force = throttle * thruster.max * thruster.health;
    const Vec6 wrench = scaled(column.wrench, force);
    add_scaled(plain_wrench, wrench, 1);
    plain_fuel += force * thruster.cost;
    firing.throttle = throttle;
    firing.force = force_of(wrench);
  }
  return {totals.force + force_of(plain_wrench), totals.torque + torque_of(plain_wrench) * units().length,
          totals.fuel + plain_fuel};
}

}  // namespace skua::thrust_detail
