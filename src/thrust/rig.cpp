#include "thrust/rig.h"

#include <new>
#include <utility>

#include "math/validate.h"

namespace skua::thrust_detail {
namespace {

/// The rise in a thruster's cost from idle to full. It breaks ties, and wastes at most half of itself.
constexpr double tie_band = 1e-3;

/// What a unit of the request is worth in fuel: a thruster stays off only if under a millionth of its force
/// would be of use.
constexpr double request_worth = 1e6;

/// A gimbal is a fan of fixed directions, close enough that their hull is within 1% of the true sector.
constexpr double hinge_spacing = degrees(4);
constexpr double cone_spacing = degrees(8);

int rings_of(const Thruster& thruster) {
  const double spacing = thruster.hinge == Vec3{} ? cone_spacing : hinge_spacing;
  return static_cast<int>(std::ceil(std::min(thruster.gimbal, pi / 2) / spacing));
}

/// A multiple of four, which keeps a cone symmetric.
int spokes_of(const Thruster& thruster, int ring, int rings) {
  if (thruster.hinge != Vec3{}) return 2;
  return std::clamp(4 + 4 * ring, ring == rings ? 32 : 8, 40);
}

std::size_t fans_of(const Thruster& thruster) {
  return thruster.gimbal > 0 ? (thruster.spool_time > 0 ? 2 : 1) : 0;
}

std::size_t columns_of(const Thruster& thruster) {
  if (!(thruster.gimbal > 0)) return thruster.min < 0 ? 2 : 1;
  const int rings = rings_of(thruster);
  int count = 2;
  for (int ring = 1; ring <= rings; ++ring) count += spokes_of(thruster, ring, rings);
  return static_cast<std::size_t>(count) * fans_of(thruster);
}

int64_t doubles_for(std::size_t columns, std::size_t fans) {
  // A fan holds a pointer, so its size varies by platform; the count of scratch must not.
  constexpr int64_t fan_doubles = 9;
  static_assert(sizeof(Fan) <= fan_doubles * sizeof(double));
  return static_cast<int64_t>(columns) * base_scratch + static_cast<int64_t>(fans) * fan_doubles;
}

bool is_direction(double squared_length) { return squared_length > 1e-250 && squared_length < 1e250; }

bool is_plain(const Thruster& thruster) { return thruster.gimbal == 0 && thruster.spool_time == 0; }

bool has_sound_extras(const Thruster& thruster) {
  const bool swivels_soundly =
      thruster.gimbal > 0 && thruster.gimbal <= pi / 2 && thruster.min == 0 && is_valid(thruster.hinge) &&
      (thruster.hinge == Vec3{} || length(cross(unit(thruster.hinge), unit(thruster.direction))) > 1e-6);
  return all_non_negative(thruster.spool_time) && (thruster.gimbal == 0 || swivels_soundly) &&
         !(thruster.on_off && thruster.spool_time > 0);
}

}  // namespace

int64_t scratch_for(const Thruster& thruster) { return doubles_for(columns_of(thruster), fans_of(thruster)); }

double last_throttle(const Thruster& thruster, const Firing& firing) {
  return is_valid(firing.throttle) ? std::clamp(firing.throttle, thruster.min, 1.0) : 0;
}

Rig::Rig(const Layout& layout, const Firing* firings, double dt, Sharing sharing, double* scratch,
         int32_t scratch_count)
    : layout_(layout),
      before_(firings),
      dt_(dt),
      linear_cost_(sharing == Sharing::even ? 0 : 1),
      band_(sharing == Sharing::even ? 1 : tie_band) {
  valid_ =
      scratch != nullptr && is_valid_layout(layout.thrusters, layout.thruster_count) && survey(scratch_count);
  if (!valid_) return;
  columns_ = new (scratch) Column[column_room_];
  ramps_ = new (columns_ + column_room_) Ramp[2 * column_room_];
  fans_ = new (ramps_ + 2 * column_room_) Fan[fan_room_];
  add_thrusters();
}

void Rig::add_thrusters() {
  forced_ = {};
  forced_size_ = 0;
  fan_count_ = 0;
  add_fixed_thrusters();
  for (int32_t i = 0; fan_room_ > 0 && i < layout_.thruster_count; ++i) {
    if (layout_.thrusters[i].gimbal > 0) add_gimballed(i);
  }
}

/// Checks the thrusters and finds the units.
bool Rig::survey(int32_t scratch_count) {
  double squared_arms = 0;
  double dearest = 0;
  double strongest = 0;
  double total = 0;
  std::size_t columns = 1;
  const Vec3 centre = layout_.centre;
  for (const Thruster& thruster :
       std::span(layout_.thrusters, static_cast<std::size_t>(layout_.thruster_count))) {
    if (!(thruster.max >= 0 && thruster.cost >= 0 && thruster.min >= -1 && thruster.min <= 0 &&
          thruster.health >= 0 && thruster.health <= 1)) {
      return false;
    }
    const Vec3 arm = thruster.position - centre;
    squared_arms += dot(arm, arm);
    dearest = std::max(dearest, thruster.cost);
    strongest = std::max(strongest, thruster.max * thruster.health);
    total += thruster.max * thruster.health;
    if (is_plain(thruster)) {
      columns += thruster.min < 0 ? 2 : 1;
    } else {
      if (!has_sound_extras(thruster) || !is_direction(dot(thruster.direction, thruster.direction)))
        return false;
      columns += columns_of(thruster);
      fan_room_ += fans_of(thruster);
    }
  }
  column_room_ = columns;
  if (!(squared_arms <= max_input * max_input) || !all_valid(centre, total, dearest)) return false;
  lever_ = squared_arms > 1e-200 ? std::sqrt(squared_arms / layout_.thruster_count) : 1;
  per_lever_ = 1 / lever_;
  force_unit_ = all_positive(strongest) ? strongest : 1;
  per_force_ = 1 / force_unit_;
  per_cost_ = all_positive(dearest) ? 1 / dearest : 0;
  reach_ = std::max(total * per_force_, 1.0) * (1.5 + std::sqrt(static_cast<double>(layout_.thruster_count)));
  return scratch_count >= doubles_for(column_room_, fan_room_);
}

inline Rig::Range Rig::throttle_range(int32_t index) const {
  const Thruster& thruster = layout_.thrusters[index];
  if (thruster.spool_time == 0 || dt_ == 0) return {thruster.min, 1};
  const double last = last_throttle(thruster, before_[index]);
  const double change = dt_ / thruster.spool_time;
  return {std::max(last - change, thruster.min), std::min(last + change, 1.0)};
}

inline Six Rig::push_of(const Thruster& thruster, Vec3 direction) const {
  return join(direction, cross((thruster.position - layout_.centre) * per_lever_, direction));
}

/// Even a free thruster costs a little, or it could fire against another for nothing.
inline double Rig::cost_of(const Thruster& thruster) const {
  return std::max(thruster.cost * per_cost_, 1e-4);
}

void Rig::add_fixed_thrusters() {
  Column* next = columns_ + 1;
  for (int32_t i = 0; i < layout_.thruster_count; ++i) {
    const Thruster& thruster = layout_.thrusters[i];
    const double squared_length = dot(thruster.direction, thruster.direction);
    const double strength = thruster.max * thruster.health * per_force_;
    if (!is_direction(squared_length)) valid_ = false;
    if (strength < 1e-30 || thruster.gimbal > 0) continue;
    // Most directions are unit already, and need no root.
    const bool is_unit = std::fabs(squared_length - 1) < 1e-15;
    const Six push = push_of(
        thruster, is_unit ? thruster.direction : thruster.direction * (1 / std::sqrt(squared_length)));
    const double cost = cost_of(thruster);
    const double band = band_ * cost;
    const auto add = [&](const Six& way, double from, double to) {
      next->push = way;
      next->cost = linear_cost_ * cost + band * from;
      next->band = band * (to - from);
      next->weight = strength / band;
      next->thruster = i;
      if (from > 0) add_times(forced_, next->push, from * strength);
      if (from > 0) forced_size_ += from * strength;
      ++next;
    };
    if (thruster.spool_time == 0 && thruster.min == 0) {
      add(push, 0, 1);
      continue;
    }
    const Range range = throttle_range(i);
    if (range.high > 0) add(push, std::max(range.low, 0.0), range.high);
    if (range.low < 0) add(times(push, -1), std::max(-range.high, 0.0), -range.low);
  }
  column_count_ = static_cast<std::size_t>(next - columns_);
}

/// The thrust that it cannot shed in time is a fan of its own, which cannot idle.
void Rig::add_gimballed(int32_t index) {
  const Thruster& thruster = layout_.thrusters[index];
  const double strength = thruster.max * thruster.health * per_force_;
  const Range range = throttle_range(index);
  add_fan(index, strength * (range.high - range.low), true);
  add_fan(index, strength * range.low, false);
  forced_size_ += strength * range.low;
}

void Rig::add_fan(int32_t index, double total, bool can_idle) {
  if (total < 1e-30) return;
  const Thruster& thruster = layout_.thrusters[index];
  const double cost = cost_of(thruster);
  const std::size_t first = column_count_;
  // The fan's total bounds its columns; their own bounds are set wider, out of the way.
  const auto add = [&](Vec3 direction, double linear, double band) {
    columns_[column_count_++] = {
        push_of(thruster, direction), linear, band * 1.25, total / band, 0, 0, 0, index, false};
  };
  const auto add_ray = [&](Vec3 direction) { add(direction, linear_cost_ * cost, tie_band * cost); };
  // Idling is a column that pushes nowhere; its cost makes that of the throttle rise as a fixed one's does.
  if (can_idle) add({}, -band_ * cost, band_ * cost);

  const Vec3 middle = unit(thruster.direction);
  const Vec3 hinge = unit(thruster.hinge);
  const Vec3 along_hinge = hinge * dot(middle, hinge);
  const Vec3 side = hinge == Vec3{} ? any_across(middle) : cross(hinge, middle);
  add_ray(middle);
  const int rings = rings_of(thruster);
  for (int ring = 1; ring <= rings; ++ring) {
    const Vec2 tilt = direction_at(thruster.gimbal * ring / rings);
    const int spokes = spokes_of(thruster, ring, rings);
    const Vec2 turn = spokes == 2 ? Vec2{-1, 0} : direction_at(2 * pi / spokes);
    const Vec3 ahead = along_hinge + (middle - along_hinge) * tilt.x;
    Vec3 spoke = side * tilt.y;
    for (int k = 0; k < spokes; k += 2) {
      add_ray(ahead + spoke);
      add_ray(ahead - spoke);
      spoke = spoke * turn.x + cross(middle, spoke) * turn.y;
    }
  }
  fans_[fan_count_++] = {columns_ + first, column_count_ - first, total, {}};
}

Problem Rig::problem(std::size_t first_column, const Six& target, const Six& cared) const {
  Problem result{
      {columns_ + first_column, column_count_ - first_column}, {fans_, fan_count_}, ramps_, target, cared};
  add_times(result.target, forced_, -1);
  result.size = largest_part(times(target, cared)) + forced_size_;
  return result;
}

double Rig::give_share(const Six& base, const Six& wanted, const Six& cared, Six& prices) {
  const Six counted = times(wanted, cared);
  const double size = std::sqrt(inner(counted, counted));
  const bool asks = size > 1e-60;
  Problem shared = problem(asks ? 0 : 1, base, cared);
  const double most = std::min(size, 2 * reach_);
  if (asks)
    columns_[0] = {times(counted, -1 / size), -request_worth, tie_band, most / tie_band, 0, 0, 0, -1, false};
  shared.size += most;
  shared.holds_first = asks && fan_count_ == 0 && -inner(columns_[0].push, prices) > request_worth / 2;
  // With nothing asked there is no size to measure an error by, and the answer is plain.
  if (shared.size <= 1e-60) prices = {};
  noise_ = shared.size * 1e-12;
  if (!solve(shared, prices, rounds_)) {
    prices = {};
    return -1;
  }
  if (!asks || (columns_[0].profit >= tie_band && most == size)) return 1;
  return columns_[0].force() > noise_ ? columns_[0].force() / size : 0;
}

void Rig::give_nearest(const Six& wanted, const Six& cared, const Six& give, double error, Six& prices) {
  Problem soft = problem(1, wanted, cared);
  soft.softness = times(give, std::max({error, forced_size_, 1e-60}) * 1e-7);
  if (soft.size <= 1e-60) prices = {};
  noise_ = std::min(soft.size, reach_) * 1e-12;
  if (!solve(soft, prices, rounds_)) prices = {};
}

// The torque is all but rigid. The little give lets an engine fire that is off centre only by rounding.
void Rig::give_nearest_force(const Six& wanted, const Six& cared, Six& prices) {
  const double error = largest_part(times(wanted, cared));
  give_nearest(wanted, cared, {1, 1, 1, 1e-8, 1e-8, 1e-8}, error, prices);
}

bool Rig::spools() const {
  return dt_ > 0 && std::any_of(layout_.thrusters, layout_.thrusters + layout_.thruster_count,
                                [](const Thruster& thruster) { return thruster.spool_time > 0; });
}

double Rig::steady_share(const Six& base, const Six& wanted, const Six& cared, Six& prices) {
  const double dt = std::exchange(dt_, 0);
  add_thrusters();
  const double share = give_share(base, wanted, cared, prices);
  dt_ = dt;
  add_thrusters();
  return share;
}

Six Rig::given_before() const {
  Six sum{};
  for (int32_t i = 0; i < layout_.thruster_count; ++i) {
    const Thruster& thruster = layout_.thrusters[i];
    const Vec3 force = before_[i].force;
    const Vec3 direction = unit(thruster.direction);
    const bool swivelled = thruster.gimbal > 0 && is_valid(force);
    add_times(sum, push_of(thruster, swivelled ? unit(force, direction) : direction),
              last_throttle(thruster, before_[i]) * thruster.max * thruster.health * per_force_);
  }
  return sum;
}

Six Rig::given() const {
  Six sum = forced_;
  for (std::size_t k = 1; k < column_count_; ++k) add_times(sum, columns_[k].push, columns_[k].force());
  return sum;
}

/// Takes a thruster's columns from the front of a list.
void Rig::read_columns(int32_t index, std::span<const Column>& columns, Firing& firing) const {
  const Thruster& thruster = layout_.thrusters[index];
  const double strength = thruster.max * thruster.health;
  const Range range = throttle_range(index);
  Vec3 sum;
  for (; !columns.empty() && columns[0].thruster == index; columns = columns.subspan(1)) {
    sum += force_of(columns[0].push) * columns[0].force();
  }
  const bool swivels = thruster.gimbal > 0;
  const Vec3 direction = swivels && length(sum) > noise_ ? unit(sum) : unit(thruster.direction);
  double throttle = length(sum) > noise_ && strength > 0 ? dot(sum, direction) * force_unit_ / strength : 0;
  if (!swivels) throttle += std::clamp(0.0, range.low, range.high);
  if (throttle > 1 - 1e-14) throttle = 1;
  firing.throttle = strength > 0 ? std::clamp(throttle, range.low, range.high) : 0;
  firing.force = direction * (firing.throttle * strength);
}

void Rig::read(Firing* firings) const {
  // A thruster's columns lie together: fixed thrusters first, in order, then gimballed ones, in order.
  const Column* const end = columns_ + column_count_;
  const Column* const first_swivelled = fan_count_ > 0 ? fans_[0].first : end;
  std::span<const Column> fixed(columns_ + 1, static_cast<std::size_t>(first_swivelled - columns_ - 1));
  std::span<const Column> swivelled(first_swivelled, static_cast<std::size_t>(end - first_swivelled));
  for (int32_t i = 0; i < layout_.thruster_count; ++i) {
    const Thruster& thruster = layout_.thrusters[i];
    if (fixed.empty() || fixed[0].thruster != i || thruster.min < 0 || thruster.spool_time > 0) {
      read_columns(i, thruster.gimbal > 0 ? swivelled : fixed, firings[i]);
      continue;
    }
    const Column& only = fixed[0];
    const double share = only.force() > noise_ ? only.profit / only.band : 0;
    firings[i].throttle = only.profit >= only.band ? 1 : share;
    firings[i].force = force_of(only.push) * (firings[i].throttle * thruster.max * thruster.health);
    fixed = fixed.subspan(1);
  }
}

double Rig::slowest_spool() const {
  double slowest = 0;
  for (std::size_t k = 1; k < column_count_; ++k) {
    const Column& column = columns_[k];
    if (column.force() > noise_ && force_of(column.push) != Vec3{}) {
      slowest = std::max(slowest, layout_.thrusters[column.thruster].spool_time);
    }
  }
  return slowest;
}

}  // namespace skua::thrust_detail
