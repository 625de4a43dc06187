#include <limits>

#include "math/memory.h"
#include "math/validate.h"
#include "thrust/rig.h"

namespace skua {
namespace thrust_detail {
namespace {

/// Each question that a mode asks keeps its own prices.
enum Question : std::size_t {
  whole,
  torque_share,
  torque_nearest,
  near,
  nearer,
  steady,
  on_the_way,
  question_count
};

struct AllocationState {
  static constexpr uint64_t current_tag = 0x7468727573740001;
  uint64_t tag = current_tag;
  Vec3 centre;
  double lever = 0;
  std::array<Six, question_count> prices{};

  /// Restates the prices for a moved centre of mass, so that every thruster earns what it did.
  void move_to(Vec3 new_centre, double new_lever) {
    const bool moved = lever > 0 && (centre != new_centre || lever != new_lever);
    for (Six& each : prices) {
      if (moved) {
        const Vec3 torque = torque_of(each) / lever;
        each = join(force_of(each) + cross(torque, new_centre - centre), torque * new_lever);
      }
      // Huge prices would leave their rounding behind in the next answer.
      if (!(inner(each, each) < 1e18)) each = {};
    }
    centre = new_centre;
    lever = new_lever;
  }
};

constexpr double met_within = 2e-5;

double size_of(const Six& v) { return std::sqrt(inner(v, v)); }

void give_nearest(Rig& rig, const Six& wanted, const Six& cared, double lever, AllocationState& state) {
  const double ratio = std::clamp(lever / rig.lever(), 1e-6, 1e6);
  const Six give{1, 1, 1, ratio * ratio, ratio * ratio, ratio * ratio};
  const Six weigh = times({1, 1, 1, 1 / ratio, 1 / ratio, 1 / ratio}, cared);
  const double size = std::max(size_of(times(wanted, weigh)), 1e-6);
  rig.give_nearest(wanted, cared, give, size, state.prices[near]);
  // A small error is worth a second look, at which fuel weighs less still.
  Six error = rig.given();
  add_times(error, wanted, -1);
  const double left = size_of(times(error, weigh));
  if (left < size / 30)
    rig.give_nearest(wanted, cared, give, std::max(left, size * 1e-4), state.prices[nearer]);
}

/// The torque to give this tick when it is only the spooling that keeps a ship from giving all of it cleanly.
/// An engine lit to hurry that torque along would shove the ship, and go on shoving while it spooled down.
bool torque_while_spooling(Rig& rig, const Six& force, Six& torque, const Six& cared,
                           AllocationState& state) {
  if (!rig.spools()) return false;
  const double force_share = rig.steady_share(torque, force, cared, state.prices[steady]);
  if (force_share < 0) return false;
  const Six before = rig.given_before();
  const Vec3 goal = force_of(force) * force_share;
  const Six turn = join({}, torque_of(torque) - torque_of(before));
  // Whichever gets further: turning while any force that is no longer wanted is shed, or a straight blend.
  const Vec3 kept = unit(goal) * std::clamp(dot(force_of(before), unit(goal)), 0.0, length(goal));
  Six prices{};
  rig.give_nearest_force(join(kept, torque_of(before)), cared, prices);
  double share = rig.give_share(rig.given(), turn, cared, state.prices[on_the_way]);
  if (share < 1) {
    prices = {};
    share = std::max(share,
                     rig.give_share(before, join(goal - force_of(before), torque_of(turn)), cared, prices));
  }
  if (share < 0) return false;
  add_times(torque, turn, share - 1);
  return true;
}

/// The largest share of a torque at any force, or failing that the nearest torque.
Six torque_at_any_force(Rig& rig, const Six& torque, const Six& cared, AllocationState& state) {
  const Six cared_torque = times(cared, torque_rows);
  const double size = size_of(torque);
  const double share = rig.give_share({}, torque, cared_torque, state.prices[torque_share]);
  if (share == 1 || share * size > negligible_share * std::min(size, 1.0)) return times(torque, share);
  rig.give_nearest(torque, cared_torque, all_rows, std::max(size, 1e-6), state.prices[torque_nearest]);
  return times(rig.given(), cared_torque);
}

void give_attitude_first(Rig& rig, const Six& wanted, const Six& cared, AllocationState& state) {
  Six force = times(wanted, force_rows);
  Six torque = times(wanted, torque_rows);
  const double force_size = size_of(force);
  const double force_share = rig.give_share(torque, force, cared, state.prices[whole]);
  if (force_share == 1 || force_share * force_size > negligible_share * std::min(force_size, 1.0)) return;

  if (!torque_while_spooling(rig, force, torque, cared, state))
    torque = torque_at_any_force(rig, torque, cared, state);
  if (force_size > rig.reach()) force = times(force, rig.reach() / force_size);
  rig.give_nearest_force(join(force_of(force), torque_of(torque)), cared, state.prices[near]);
}

/// Fires when more than half a tick is owed, so the impulse is never more than that from the one asked for.
void pulse(const Thruster& thruster, Firing& firing, double dt) {
  const double average = firing.throttle;
  const double full = average > 0 ? 1 : thruster.min;
  // What one far longer tick left owing is written off, or the thruster would fire on and on to pay it.
  const double owed = std::clamp(firing.owed, -8 * dt, 8 * dt) + average * dt;
  const bool fires = average != 0 && owed / full > dt / 2;
  firing.throttle = fires ? full : 0;
  firing.force = fires ? unit(firing.force) * (std::fabs(full) * thruster.max * thruster.health) : Vec3{};
  firing.owed = owed - firing.throttle * dt;
}

/// Adds up what the firings give, then turns averages into pulses.
void total_and_pulse(const Layout& layout, Firing* firings, double dt, Allocation& result) {
  Vec3 force;
  Vec3 torque;
  double fuel = 0;
  for (int32_t i = 0; i < layout.thruster_count; ++i) {
    const Thruster& thruster = layout.thrusters[i];
    Firing& firing = firings[i];
    if (!is_valid(firing.owed)) firing.owed = 0;
    if (firing.throttle == 0) continue;
    force += firing.force;
    torque += cross(thruster.position - layout.centre, firing.force);
    fuel += std::fabs(firing.throttle) * thruster.max * thruster.health * thruster.cost;
    if (thruster.on_off && dt > 0) pulse(thruster, firing, dt);
  }
  result.force = force;
  result.torque = torque;
  result.fuel = fuel;
}

/// Sets the scale and the status from what is given.
void judge(const Six& given, const Six& wanted, Allocation& result) {
  const double size = size_of(wanted);
  Six error = given;
  add_times(error, wanted, -1);
  const bool asks = size > 1e-60;
  const double along = asks ? inner(given, wanted) / size : 0;
  result.scale = asks ? std::clamp(along / size, 0.0, 1.0) : 1;
  if (size_of(error) <= met_within * (asks ? size : 1e-6)) {
    result.status = Status::ok;
  } else {
    const bool helps = !asks || along > negligible_share * std::min(size, 1.0);
    result.status = helps ? Status::limited : Status::unreachable;
  }
}

bool is_valid_request(Vec3 force, Vec3 torque, double dt, const AllocationSettings& settings) {
  return all_valid(force, torque) && all_non_negative(dt, settings.lever) &&
         settings.mode >= AllocationMode::attitude_first && settings.mode <= AllocationMode::pinv &&
         (settings.sharing == Sharing::least_fuel || settings.sharing == Sharing::even);
}

Allocation refuse(Firing* firings, int32_t firing_count) {
  if (firings != nullptr && firing_count > 0) std::fill_n(firings, firing_count, Firing{});
  return {.status = Status::invalid};
}

/// A request in the rig's units, shortened if it is so far beyond the ship that squaring it could overflow.
struct Request {
  Six wanted;
  double shortened_by = 1;

  Request(const Rig& rig, Vec3 force, Vec3 torque, const Six& cared)
      : wanted(times(join(force / rig.force_unit(), torque / rig.force_unit() / rig.lever()), cared)) {
    const double largest = largest_part(wanted);
    // A controller's error decays for ever, and the last of it is below the rounding of the prices.
    if (largest < 1e-13) wanted = {};
    if (largest <= 1e12) return;
    shortened_by = 1e12 / largest;
    wanted = times(wanted, shortened_by);
  }
};

}  // namespace
}  // namespace thrust_detail

int32_t thrust_scratch_count(const Layout& layout) {
  using namespace thrust_detail;
  if (!is_valid_layout(layout.thrusters, layout.thruster_count)) return 0;
  int64_t count = base_scratch;
  for (int32_t i = 0; i < layout.thruster_count; ++i) count += scratch_for(layout.thrusters[i]);
  return static_cast<int32_t>(std::min<int64_t>(count, std::numeric_limits<int32_t>::max()));
}

Allocation allocate(const Layout& layout, Vec3 force, Vec3 torque, Firing* firings, int32_t firing_count,
                    double* scratch, int32_t scratch_count, AllocationMemory& memory, double dt,
                    const AllocationSettings& settings) {
  using namespace thrust_detail;
  const bool has_firings = firing_count >= layout.thruster_count && (firings != nullptr || firing_count == 0);
  if (!has_firings || !is_valid_request(force, torque, dt, settings)) return refuse(firings, firing_count);
  Rig rig(layout, firings, dt, settings.sharing, scratch, scratch_count);
  if (!rig.valid()) return refuse(firings, firing_count);

  Six cared;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    cared[axis] = settings.ignore_force[axis] ? 0 : 1;
    cared[axis + 3] = settings.ignore_torque[axis] ? 0 : 1;
  }
  const Request request(rig, force, torque, cared);
  Allocation result;
  double share = -1;
  if (settings.mode == AllocationMode::dot) {
    allocate_by_dot(layout, join(force, torque), cared, firings, dt);
  } else if (settings.mode == AllocationMode::pinv) {
    result.ending = allocate_by_pinv(layout, join(force, torque), cared, firings, scratch, dt, result.rounds);
  } else {
    auto state = load_state<AllocationState>(memory);
    state.move_to(layout.centre, rig.lever());
    if (settings.mode == AllocationMode::nearest) {
      give_nearest(rig, request.wanted, cared, settings.lever > 0 ? settings.lever : rig.lever(), state);
    } else {
      if (settings.mode == AllocationMode::scaled)
        share = rig.give_share({}, request.wanted, cared, state.prices[whole]);
      // Only a thruster that cannot spool down in time leaves `scaled` with no share at all.
      if (share < 0) give_attitude_first(rig, request.wanted, cared, state);
    }
    store_state(state, memory);
    rig.read(firings);
    result.rounds = rig.rounds();
  }
  total_and_pulse(layout, firings, dt, result);
  judge(Request(rig, result.force, result.torque, cared).wanted, request.wanted, result);
  result.scale = (share >= 0 ? share : result.scale) * request.shortened_by;
  return result;
}

}  // namespace skua
