// allocate(): checks the request, runs the chosen mode, turns throttles into pulses, and reports what was
// given.
#include "thrust/allocate.h"

#include "math/memory.h"
#include "thrust/classic.h"
#include "thrust/modes.h"

namespace skua {
namespace thrust_detail {
namespace {

struct AllocationState {
  static constexpr uint64_t current_tag = 0x7468727573740001;
  uint64_t tag = current_tag;
  Vec3 centre;             ///< The centre of mass that the duals are about.
  double length_unit = 0;  ///< The unit of length that they are in; 0 if there are none yet.
  WarmStarts duals{};
};

/// Restates the duals about a new centre of mass and unit of length, so that no thruster's reduced cost
/// changes. Duals transform as a body's velocity does: the force rows are the linear part and the torque rows
/// the angular.
void rebase_duals(AllocationState& state, Vec3 centre, double length_unit) {
  // Larger duals would leave their rounding error in the next answer.
  constexpr double max_squared_norm = 1e18;
  const bool has_moved =
      state.length_unit > 0 && (state.centre != centre || state.length_unit != length_unit);
  for (Vec6& duals : state.duals) {
    if (has_moved) {
      const Vec3 angular = torque_of(duals) / state.length_unit;
      duals = make_wrench(force_of(duals) + cross(angular, centre - state.centre), angular * length_unit);
    }
    if (!(dot(duals, duals) < max_squared_norm)) duals = {};
  }
  state.centre = centre;
  state.length_unit = length_unit;
}

/// A force and a torque in the solver's units, with the ignored rows zeroed.
struct ScaledWrench {
  Vec6 wrench;
  double shrink =
      1;  ///< The factor by which it was shortened, if it was so large that its square could overflow.
};

inline ScaledWrench to_solver_units(const Units& units, Vec3 force, Vec3 torque, const Vec6& row_mask) {
  // A controller's error decays for ever, and the last of it is below the rounding of the duals.
  constexpr double min_size = 1e-13;
  constexpr double max_size = 1e12;
  const Vec6 wrench =
      multiply(make_wrench(force * units.inverse_force, torque * units.inverse_force * units.inverse_length),
               row_mask);
  const double size = max_abs(wrench);
  if (size < min_size) return {};
  if (size <= max_size) return {wrench};
  return {scaled(wrench, max_size / size), max_size / size};
}

Vec6 row_mask_of(const AllocationSettings& settings) {
  const auto kept = [](const bool* ignored) {
    return Vec3{ignored[0] ? 0.0 : 1.0, ignored[1] ? 0.0 : 1.0, ignored[2] ? 0.0 : 1.0};
  };
  return make_wrench(kept(settings.ignore_force), kept(settings.ignore_torque));
}

/// Runs a mode that uses the solver. Returns the share of the request that is given, if the mode finds one.
std::optional<double> run_mode(Allocator& allocator, const Vec6& wanted, const Vec6& row_mask,
                               const AllocationSettings& settings, WarmStarts& duals) {
  if (settings.mode == AllocationMode::nearest) {
    solve_least_squares(allocator, wanted, row_mask, settings.lever, duals);
    return std::nullopt;
  }
  if (settings.mode == AllocationMode::scaled) {
    const double share = allocator.solve_max_share({}, wanted, row_mask, duals[max_share]);
    if (share >= 0) return share;
    // There is no share at all only if a thruster cannot spool down in time. Attitude then comes first.
  }
  solve_attitude_first(allocator, wanted, row_mask, duals);
  return std::nullopt;
}

Totals sum_and_pulse(const Layout& layout, Firing* firings, double dt) {
  Totals totals;
  for (int32_t i = 0; i < layout.thruster_count; ++i)
    add_and_pulse(layout.thrusters[i], layout.centre, firings[i], dt, totals);
  return totals;
}

struct Grade {
  Status status;
  double share;  ///< The given wrench's part along the request, as a fraction of it.
};

Grade grade_result(const Vec6& given, const Vec6& wanted) {
  constexpr double relative_tolerance = 2e-5;
  // The size that the tolerance is relative to if nothing was asked.
  constexpr double empty_request_size = 1e-6;
  const double size = norm(wanted);
  const double error = norm(subtract(given, wanted));
  if (!(size > negligible_wrench))
    return {error <= relative_tolerance * empty_request_size ? Status::ok : Status::limited, 1};

  const double along = dot(given, wanted) / size;
  const double share = std::clamp(along / size, 0.0, 1.0);
  if (error <= relative_tolerance * size) return {Status::ok, share};
  return {along > negligible_share * std::min(size, 1.0) ? Status::limited : Status::unreachable, share};
}

}  // namespace

bool Request::is_valid_for(const Layout& layout) const {
  return is_valid_array(firings, firing_count) && firing_count >= layout.thruster_count &&
         all_valid(force, torque) && all_non_negative(dt, settings.lever) &&
         is_valid_enum(settings.mode, AllocationMode::pinv) && is_valid_enum(settings.sharing, Sharing::even);
}

Allocation Request::refuse() const {
  if (firings != nullptr && firing_count > 0) std::fill_n(firings, firing_count, Firing{});
  return {.status = Status::invalid};
}

Allocation answer(const Request& request, const Layout& layout, Allocator& allocator, double* scratch) {
  if (!allocator.has_valid_input()) return request.refuse();
  const auto& [force, torque, firings, firing_count, memory, dt, settings] = request;
  const Vec6 row_mask = row_mask_of(settings);
  const ScaledWrench wanted = to_solver_units(allocator.units(), force, torque, row_mask);
  Allocation result;
  Totals totals;
  std::optional<double> exact_share;
  if (settings.mode == AllocationMode::dot) {
    allocate_by_dot(layout, make_wrench(force, torque), row_mask, firings, dt);
    totals = sum_and_pulse(layout, firings, dt);
  } else if (settings.mode == AllocationMode::pinv) {
    const PinvResult pinv =
        allocate_by_pinv(layout, make_wrench(force, torque), row_mask, firings, scratch, dt);
    totals = sum_and_pulse(layout, firings, dt);
    result.ending = pinv.ending;
    result.rounds = pinv.rounds;
  } else {
    auto state = load_state<AllocationState>(memory);
    rebase_duals(state, layout.centre, allocator.units().length);
    exact_share = run_mode(allocator, wanted.wrench, row_mask, settings, state.duals);
    store_state(state, memory);
    totals = allocator.write_firings(firings);
    result.rounds = allocator.rounds();
  }
  result.force = totals.force;
  result.torque = totals.torque;
  result.fuel = totals.fuel;
  const ScaledWrench given = to_solver_units(allocator.units(), result.force, result.torque, row_mask);
  const Grade grade = grade_result(given.wrench, wanted.wrench);
  result.status = grade.status;
  result.scale = exact_share.value_or(grade.share) * wanted.shrink;
  return result;
}

}  // namespace thrust_detail

Allocation allocate(const Layout& layout, Vec3 force, Vec3 torque, Firing* firings, int32_t firing_count,
                    double* scratch, int32_t scratch_count, AllocationMemory& memory, double dt,
                    const AllocationSettings& settings) {
  using namespace thrust_detail;
  const Request request{force, torque, firings, firing_count, memory, dt, settings};
  if (!request.is_valid_for(layout)) return request.refuse();
  Allocator allocator(layout, firings, dt, settings.sharing, scratch, scratch_count);
  return answer(request, layout, allocator, scratch);
}

}  // namespace skua
