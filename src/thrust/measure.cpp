// most_thrust() and measure_limits(). A limit is found by asking the allocator for more than the ship has,
// and seeing what share of that it gives. Values are in the solver's units until the end.
#include "thrust/measure.h"

#include "thrust/allocator.h"

namespace skua {
namespace thrust_detail {
namespace {

// The motions are numbered as in ShipLimits::motions: +x, -x, +y, -y, +z, -z for force, then the same for
// torque.
constexpr std::size_t force_motion_count = 6;
constexpr std::size_t motion_count = 12;

bool is_positive_motion(std::size_t motion) { return motion % 2 == 0; }

Vec3 motion_direction(std::size_t motion) {
  const double sign = is_positive_motion(motion) ? 1 : -1;
  const std::size_t axis = motion / 2 % 3;
  return {axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0};
}

enum class Quantity { force, torque };

Vec6 pure_wrench(Quantity quantity, Vec3 v) {
  return quantity == Quantity::torque ? make_wrench({}, v) : make_wrench(v, {});
}

/// The largest multiple of a wrench that the ship can give.
double max_multiple(Allocator& allocator, const Vec6& wrench, const Vec6& row_mask, Vec6& duals) {
  constexpr double min_size = 1e-250;    // Any less could overflow when inverted.
  constexpr double noise_share = 1e-11;  // Of the ship's reach.
  const double size = max_abs(wrench);
  if (!(size > min_size)) return 0;
  const double reach = allocator.max_wrench();
  const double most =
      allocator.solve_max_share({}, scaled(scaled(wrench, 1 / size), reach), row_mask, duals) * reach;
  return most > noise_share * reach ? most / size : 0;
}

double max_multiple(Allocator& allocator, const Vec6& wrench, const Vec6& row_mask) {
  Vec6 cold_start{};
  return max_multiple(allocator, wrench, row_mask, cold_start);
}

/// The force with no torque that reaches furthest along a unit direction: the support point of the set of
/// such forces. It is approximated by the force nearest to a distant point.
Vec3 support_force(Allocator& allocator, Vec3 direction) {
  constexpr double distance_ratio = 10;  // To the ship's reach.
  Vec6 duals{};
  allocator.solve_nearest_force(make_wrench(direction * (allocator.max_wrench() * distance_ratio), {}),
                                all_rows, duals);
  // The solve lets a trace of torque through. A force that owes its existence to that is not a real one.
  constexpr double max_torque_ratio = 0.01;
  const Vec6 wrench = allocator.achieved();
  return length(torque_of(wrench)) <= max_torque_ratio * length(force_of(wrench)) ? force_of(wrench) : Vec3{};
}

/// The most force along a unit direction if some force across it is allowed. It is 0 if most of the force
/// would be across it, since that is of no use to steer by.
double max_impure_force(Allocator& allocator, Vec3 direction) {
  const Vec3 force = support_force(allocator, direction);
  const double along = dot(force, direction);
  return along > std::max(length(across(force, direction)), negligible_share) ? along : 0;
}

/// The least force that comes with a torque, for each unit of that torque.
double least_stray_force(Allocator& allocator, Vec3 torque) {
  Vec6 duals{};
  allocator.solve_nearest_force(make_wrench({}, torque), all_rows, duals);
  return length(force_of(allocator.achieved())) / (length(torque) * allocator.units().length);
}

/// Fills in `motions`, the status, the lags and the envelopes' axes. For a motion that the ship lacks, the
/// envelope gets what it can do if a stray force is allowed. Returns the row mask to measure combined torques
/// with.
Vec6 measure_axes(Allocator& allocator, const Vec6& needed_rows, ShipLimits& limits) {
  Vec6 torque_mask = all_rows;
  for (std::size_t motion = 0; motion < motion_count; ++motion) {
    const bool is_torque = motion >= force_motion_count;
    const Vec3 direction = motion_direction(motion);
    const Vec6 wrench = pure_wrench(is_torque ? Quantity::torque : Quantity::force, direction);
    double most = max_multiple(allocator, wrench, all_rows);
    limits.motions[motion] = most * allocator.units().force * (is_torque ? allocator.units().length : 1);

    const bool is_lacking = most == 0 && needed_rows[motion / 2] > 0;
    if (is_lacking) {
      limits.status = Status::limited;
      most =
          is_torque ? max_multiple(allocator, wrench, torque_rows) : max_impure_force(allocator, direction);
    }
    if (is_lacking && is_torque && most > 0) {
      constexpr double typical_share = 0.5;  // Of the most torque.
      torque_mask = torque_rows;
      const Vec3 axis = motion_direction(motion - motion % 2);
      const double stray = least_stray_force(allocator, direction * (most * typical_share));
      limits.stray_force += axis * std::max(stray - dot(limits.stray_force, axis), 0.0);
    }
    double& lag = is_torque ? limits.turn_lag : limits.engine_lag;
    if (most > 0) lag = std::max(lag, allocator.slowest_spool_time());
    Envelope& envelope = is_torque ? limits.torque : limits.force;
    if (is_positive_motion(motion)) {
      envelope.positive += direction * most;
    } else {
      envelope.negative += direction * -most;
    }
  }
  return torque_mask;
}

/// The limit on one axis for a sign of -1, 0 or 1.
double signed_limit(int sign, double positive, double negative) {
  if (sign == 0) return 0;
  return sign > 0 ? positive : -negative;
}

/// Fills in Envelope::together, from the limits on the axes.
void measure_combinations(Allocator& allocator, Quantity quantity, const Vec6& row_mask, Envelope& envelope) {
  Vec6 duals{};
  for (int entry = 0; entry < std::ssize(envelope.together); ++entry) {
    const int x = entry % 3 - 1;
    const int y = entry / 3 % 3 - 1;
    const int z = entry / 9 - 1;
    const Vec3 corner{signed_limit(x, envelope.positive.x, envelope.negative.x),
                      signed_limit(y, envelope.positive.y, envelope.negative.y),
                      signed_limit(z, envelope.positive.z, envelope.negative.z)};
    const int axes = x * x + y * y + z * z;
    const bool lacks_an_axis =
        (x != 0 && corner.x == 0) || (y != 0 && corner.y == 0) || (z != 0 && corner.z == 0);
    if (axes < 2 || lacks_an_axis) continue;
    envelope.together[entry] =
        std::clamp(max_multiple(allocator, pure_wrench(quantity, corner), row_mask, duals), 1.0 / axes, 1.0);
  }
}

/// Hill climbing to a locally strongest force: move to the support point along the present force, and repeat.
template <typename Support>
Vec3 climb(Vec3 direction, const Support& support) {
  constexpr int max_steps = 4;
  constexpr double min_gain = 1 + 1e-4;
  Vec3 force = support(direction);
  for (int step = 0; step < max_steps && length(force) > negligible_share; ++step) {
    const Vec3 next = support(unit(force));
    if (length(next) <= length(force) * min_gain) break;
    force = next;
  }
  return force;
}

/// For a ship that lacks no motion, and so can cancel any small torque: its support points are exact.
Vec3 climb_exactly(Allocator& allocator, Vec3 start) {
  Vec6 duals{};
  return climb(start, [&](Vec3 direction) {
    return allocator.solve_furthest_force(direction, duals) ? force_of(allocator.achieved()) : Vec3{};
  });
}

/// For any other ship, whose engine may be off centre by rounding, with nothing to cancel that.
Vec3 climb_leniently(Allocator& allocator, Vec3 start) {
  const Vec3 force = climb(start, [&](Vec3 direction) { return support_force(allocator, direction); });
  // The trace of torque grows with the distance to the point, and can tip an ill-conditioned ship's force out
  // of the directions that it has. The force nearest to this one has almost none. If it is
  // much less, the force was owed to that trace.
  Vec6 duals{};
  allocator.solve_nearest_force(make_wrench(force, {}), all_rows, duals);
  const Vec3 polished = force_of(allocator.achieved());
  return length(polished) > length(force) / 2 ? polished : Vec3{};
}

/// The best of the axes that the ship can push exactly along, and of a climb from each of the eight
/// diagonals.
Vec3 strongest_force(Allocator& allocator, const ShipLimits& limits) {
  const Envelope& envelope = limits.force;
  constexpr double axis_margin = 1 + 1e-6;  // The first of equal axes wins, whatever the rounding.
  constexpr double oblique_margin = 1.03;   // A ship should not fly at an angle for a gain of under 3%.
  Vec3 best;
  for (std::size_t motion = 0; motion < force_motion_count; ++motion) {
    const Vec3 direction = motion_direction(motion);
    const Vec3 force =
        direction * dot(direction, is_positive_motion(motion) ? envelope.positive : -envelope.negative);
    if (limits.motions[motion] > 0 && length(force) > length(best) * axis_margin) best = force;
  }
  for (const double z : {1, -1}) {
    for (const double y : {1, -1}) {
      for (const double x : {1, -1}) {
        const Vec3 start = unit(Vec3{x, y, z});
        const Vec3 force =
            limits.status == Status::ok ? climb_exactly(allocator, start) : climb_leniently(allocator, start);
        if (length(force) > std::max(length(best) * oblique_margin, negligible_share)) best = force;
      }
    }
  }
  return best;
}

void scale_envelope(Envelope& envelope, double factor) {
  envelope.positive = envelope.positive * factor;
  envelope.negative = envelope.negative * factor;
}

}  // namespace

ShipLimits measure_ship(const Layout& layout, const Vec6& needed_rows, double* scratch,
                        int32_t scratch_count) {
  Allocator allocator(layout, nullptr, 0, Sharing::least_fuel, scratch, scratch_count);
  if (!allocator.has_valid_input()) return {.status = Status::invalid};
  ShipLimits limits;
  const Vec6 torque_mask = measure_axes(allocator, needed_rows, limits);
  measure_combinations(allocator, Quantity::force, all_rows, limits.force);
  measure_combinations(allocator, Quantity::torque, torque_mask, limits.torque);
  const Vec3 strongest = strongest_force(allocator, limits);
  // The strongest burn may fire engines that no single axis does.
  if (max_multiple(allocator, make_wrench(strongest, {}), all_rows) > 0)
    limits.engine_lag = std::max(limits.engine_lag, allocator.slowest_spool_time());

  const Units& units = allocator.units();
  limits.strongest = strongest * units.force;
  scale_envelope(limits.force, units.force);
  scale_envelope(limits.torque, units.force * units.length);
  return limits;
}

}  // namespace thrust_detail

MostThrust most_thrust(const Layout& layout, Vec3 force, Vec3 torque, double* scratch,
                       int32_t scratch_count) {
  using namespace thrust_detail;
  Allocator allocator(layout, nullptr, 0, Sharing::least_fuel, scratch, scratch_count);
  if (!allocator.has_valid_input() || !all_valid(force, torque) || (force == Vec3{} && torque == Vec3{}))
    return {.status = Status::invalid};
  const Units& units = allocator.units();
  const double multiple =
      max_multiple(allocator, make_wrench(force, torque / units.length), all_rows) * units.force;
  return {multiple > 0 ? Status::ok : Status::unreachable, std::min(multiple, max_double)};
}

ShipLimits measure_limits(const Layout& layout, double* scratch, int32_t scratch_count) {
  return thrust_detail::measure_ship(layout, thrust_detail::all_rows, scratch, scratch_count);
}

}  // namespace skua
