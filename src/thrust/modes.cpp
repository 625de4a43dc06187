#include "thrust/modes.h"

namespace skua::thrust_detail {
namespace {

/// A floor on the error to expect of a least-squares solve, in the solver's units. It keeps the rows soft
/// enough to solve when the request is tiny.
constexpr double min_expected_error = 1e-6;

/// Whether a share of a request of this size is more than rounding error.
bool is_useful_share(double share, double size) {
  return share == 1 || share * size > negligible_share * std::min(size, 1.0);
}

/// The torque for this tick, if only spooling keeps the ship from giving all of it with no stray force. The
/// ship then waits for its thrusters. An engine that was lit to get the torque sooner would push the ship off
/// course, and would go on pushing while it spooled down.
std::optional<Vec6> torque_while_spooling(Allocator& allocator, const Vec6& force, const Vec6& torque,
                                          const Vec6& row_mask, WarmStarts& duals) {
  if (!allocator.has_spooling()) return std::nullopt;
  const double force_share = allocator.steady_max_share(torque, force, row_mask, duals[steady_share]);
  if (force_share < 0) return std::nullopt;
  const Vec6 last = allocator.last_tick_wrench();
  const Vec3 steady_force = force_of(force) * force_share;
  const Vec6 torque_change = make_wrench({}, torque_of(torque) - torque_of(last));

  // First try: shed any force that is no longer wanted, and change the torque as far as that allows.
  const Vec3 direction = unit(steady_force);
  const Vec3 kept_force = direction * std::clamp(dot(force_of(last), direction), 0.0, length(steady_force));
  Vec6 cold_start{};
  allocator.solve_nearest_force(make_wrench(kept_force, torque_of(last)), row_mask, cold_start);
  double share =
      allocator.solve_max_share(allocator.achieved(), torque_change, row_mask, duals[spooling_share]);
  if (share < 1) {
    // Second try: move straight from last tick's wrench towards the steady one.
    const Vec6 change = make_wrench(steady_force - force_of(last), torque_of(torque_change));
    cold_start = {};
    share = std::max(share, allocator.solve_max_share(last, change, row_mask, cold_start));
  }
  if (share < 0) return std::nullopt;
  Vec6 result = torque;
  add_scaled(result, torque_change, share - 1);
  return result;
}

/// The largest share of a torque that any force allows, or failing that the nearest torque.
Vec6 torque_at_any_force(Allocator& allocator, const Vec6& torque, const Vec6& row_mask, WarmStarts& duals) {
  const Vec6 torque_mask = multiply(row_mask, torque_rows);
  const double size = norm(torque);
  const double share = allocator.solve_max_share({}, torque, torque_mask, duals[torque_share]);
  if (is_useful_share(share, size)) return scaled(torque, share);
  allocator.solve_nearest(torque, torque_mask, all_rows, std::max(size, min_expected_error),
                          duals[nearest_torque]);
  return multiply(allocator.achieved(), torque_mask);
}

// A lopsided ship's strongest burn lies on the edge of the directions that it can push in. If a slight torque
// or rounding puts it just outside, the exact share is in proportion to that torque, and the ship hardly
// moves.
bool may_have_collapsed(double share, double force_size, double torque_size) {
  constexpr double max_share = 0.5;
  constexpr double max_torque_ratio = 1e-3;
  return share < max_share && torque_size > 0 && torque_size < max_torque_ratio * force_size;
}

/// Replaces the exact share with the nearest force, if that is much larger and very nearly along the request.
void try_nearly_along(Allocator& allocator, const Vec6& force, const Vec6& torque, const Vec6& row_mask,
                      WarmStarts& duals) {
  constexpr double max_sine = 1e-3;
  constexpr double min_gain = 1.5;
  const Vec3 exact = force_of(multiply(allocator.achieved(), row_mask));
  const Vec3 wanted = force_of(force) * std::min(allocator.max_wrench() / norm(force), 1.0);
  allocator.solve_nearest_force(make_wrench(wanted, torque_of(torque)), row_mask, duals[nearest_wrench]);
  const Vec3 nearest = force_of(multiply(allocator.achieved(), row_mask));
  const bool is_better = length(across(nearest, unit(wanted))) < max_sine * dot(nearest, unit(wanted)) &&
                         length(nearest) > min_gain * length(exact);
  if (!is_better) allocator.solve_max_share(torque, force, row_mask, duals[max_share]);
}

}  // namespace

void solve_attitude_first(Allocator& allocator, const Vec6& wanted, const Vec6& row_mask, WarmStarts& duals) {
  // The usual case: the whole torque, and some share of the force.
  Vec6 force = multiply(wanted, force_rows);
  const Vec6 torque = multiply(wanted, torque_rows);
  const double force_size = norm(force);
  const double share = allocator.solve_max_share(torque, force, row_mask, duals[max_share]);
  if (is_useful_share(share, force_size)) {
    if (may_have_collapsed(share, force_size, norm(torque)))
      try_nearly_along(allocator, force, torque, row_mask, duals);
    return;
  }

  // Otherwise it settles on a torque that it can give, and then gives the nearest force.
  std::optional<Vec6> possible_torque = torque_while_spooling(allocator, force, torque, row_mask, duals);
  if (!possible_torque) possible_torque = torque_at_any_force(allocator, torque, row_mask, duals);
  if (force_size > allocator.max_wrench()) force = scaled(force, allocator.max_wrench() / force_size);
  allocator.solve_nearest_force(make_wrench(force_of(force), torque_of(*possible_torque)), row_mask,
                                duals[nearest_wrench]);
}

void solve_least_squares(Allocator& allocator, const Vec6& wanted, const Vec6& row_mask, double lever,
                         WarmStarts& duals) {
  // In the solver's units. Beyond these, rounding would swamp either the force or the torque.
  constexpr double min_lever = 1e-6;
  constexpr double max_lever = 1e6;
  const double relative_lever =
      lever > 0 ? std::clamp(lever / allocator.units().length, min_lever, max_lever) : 1;
  const double torque_compliance = relative_lever * relative_lever;
  const double torque_weight = 1 / relative_lever;
  const Vec6 compliance{1, 1, 1, torque_compliance, torque_compliance, torque_compliance};
  const Vec6 weights = multiply({1, 1, 1, torque_weight, torque_weight, torque_weight}, row_mask);
  // At dual values below this, the solves further down would meet the request to within rounding. One exact
  // solve does the same sooner, so it is tried first if last tick's request was met.
  const auto is_easily_met = [&](const Vec6& each) {
    constexpr double max_dual = 100;
    return dot(multiply(each, compliance), each) < max_dual * max_dual;
  };
  if (!allocator.has_spooling() && is_easily_met(duals[nearest_wrench]) &&
      allocator.solve_max_share({}, wanted, row_mask, duals[max_share]) == 1 &&
      is_easily_met(duals[max_share])) {
    return;
  }

  const double size = std::max(norm(multiply(wanted, weights)), min_expected_error);
  const Vec6 miss = allocator.solve_nearest(wanted, row_mask, compliance, size, duals[nearest_wrench]);

  // If the error is much smaller than was expected, fuel has counted for too much, so it solves again.
  constexpr double refine_divisor = 30;
  constexpr double min_error_share = 1e-4;
  const double error = norm(multiply(miss, weights));
  if (error < size / refine_divisor)
    allocator.solve_nearest(wanted, row_mask, compliance, std::max(error, size * min_error_share),
                            duals[refined_wrench]);
}

}  // namespace skua::thrust_detail
