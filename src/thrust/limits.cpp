// What a ship can do, found by asking the allocator for more than it has.
#include "math/validate.h"
#include "thrust/rig.h"

namespace skua {
namespace thrust_detail {
namespace {

/// The largest multiple of `way`, in the rig's units.
double most_of(Rig& rig, const Six& way, const Six& cared) {
  const double size = largest_part(way);
  if (!(size > 1e-250)) return 0;
  Six prices{};
  const double most =
      rig.give_share({}, times(times(way, 1 / size), rig.reach()), cared, prices) * rig.reach();
  return most > 1e-11 * rig.reach() ? most / size : 0;
}

/// The force with no torque that reaches furthest along a direction.
Vec3 furthest_force(Rig& rig, Vec3 direction) {
  Six prices{};
  rig.give_nearest_force(join(direction * (rig.reach() * 10), {}), all_rows, prices);
  return force_of(rig.given());
}

Vec3 axis_way(std::size_t motion) {
  const double sign = motion % 2 == 0 ? 1 : -1;
  const std::size_t axis = motion / 2 % 3;
  return {axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0};
}

void set_limit(Envelope& envelope, Vec3 way, double limit) {
  const bool positive = way.x + way.y + way.z > 0;
  (positive ? envelope.positive : envelope.negative) += way * (positive ? limit : -limit);
}

void measure_together(Rig& rig, Envelope& envelope, bool is_torque, const Six& cared) {
  for (int entry = 0; entry < 27; ++entry) {
    int axes = 0;
    bool has_all = true;
    const auto limit = [&](int side, double positive, double negative) {
      if (side == 1) return 0.0;
      ++axes;
      has_all = has_all && (side == 2 ? positive : negative) > 0;
      return side == 2 ? positive : -negative;
    };
    const Vec3 corner{limit(entry % 3, envelope.positive.x, envelope.negative.x),
                      limit(entry / 3 % 3, envelope.positive.y, envelope.negative.y),
                      limit(entry / 9, envelope.positive.z, envelope.negative.z)};
    if (axes < 2 || !has_all) continue;
    const double share = most_of(rig, is_torque ? join({}, corner) : join(corner, {}), cared);
    envelope.together[entry] = std::clamp(share, 1.0 / axes, 1.0);
  }
}

/// The longest force is a corner of a convex set: from each start, go to the corner furthest along it.
/// A ship should not fly crabwise for a trifle, so an axis that is nearly as good is kept.
Vec3 strongest_force(Rig& rig, const Envelope& force) {
  Vec3 best;
  const auto consider = [&](Vec3 candidate, double margin) {
    if (length(candidate) > length(best) * margin) best = candidate;
  };
  for (std::size_t motion = 0; motion < 6; ++motion) {
    const Vec3 way = axis_way(motion);
    consider(way * (dot(way, motion % 2 == 0 ? force.positive : -force.negative)), 1 + 1e-6);
  }
  for (std::size_t octant = 0; octant < 8; ++octant) {
    Vec3 corner = furthest_force(
        rig, unit(axis_way(octant % 2) + axis_way(2 + octant / 2 % 2) + axis_way(4 + octant / 4)));
    for (int climb = 0; climb < 4 && length(corner) > negligible_share; ++climb) {
      const Vec3 next = furthest_force(rig, unit(corner));
      if (length(next) <= length(corner) * (1 + 1e-4)) break;
      corner = next;
    }
    if (length(corner) > negligible_share) consider(corner, 1.03);
  }
  return best;
}

}  // namespace

ShipLimits measure(const Layout& layout, const Six& cared, double* scratch, int32_t scratch_count) {
  Rig rig(layout, nullptr, 0, Sharing::least_fuel, scratch, scratch_count);
  if (!rig.valid()) return {.status = Status::invalid};
  ShipLimits limits;
  bool turns_by_drifting = false;
  for (std::size_t motion = 0; motion < 12; ++motion) {
    const Vec3 way = axis_way(motion);
    const bool is_torque = motion >= 6;
    const Six wanted = is_torque ? join({}, way) : join(way, {});
    double most = most_of(rig, wanted, all_rows);
    limits.motions[motion] = most * rig.force_unit() * (is_torque ? rig.lever() : 1);
    if (most == 0 && cared[motion / 2] > 0) {
      limits.status = Status::limited;
      if (is_torque) {
        most = most_of(rig, wanted, torque_rows);
        turns_by_drifting = turns_by_drifting || most > 0;
      } else {
        // A push that is mostly drift is of no use to steer by.
        const Vec3 rough = furthest_force(rig, way);
        if (dot(rough, way) > std::max(length(across(rough, way)), negligible_share)) most = dot(rough, way);
      }
    }
    double& lag = is_torque ? limits.turn_lag : limits.engine_lag;
    if (most > 0) lag = std::max(lag, rig.slowest_spool());
    set_limit(is_torque ? limits.torque : limits.force, way, most);
  }
  measure_together(rig, limits.force, false, all_rows);
  measure_together(rig, limits.torque, true, turns_by_drifting ? torque_rows : all_rows);
  const Vec3 strongest = strongest_force(rig, limits.force);
  limits.strongest = strongest * rig.force_unit();
  if (most_of(rig, join(strongest, {}), all_rows) > 0)
    limits.engine_lag = std::max(limits.engine_lag, rig.slowest_spool());

  const auto to_game_units = [](Envelope& envelope, double size) {
    envelope.positive = envelope.positive * size;
    envelope.negative = envelope.negative * size;
  };
  to_game_units(limits.force, rig.force_unit());
  to_game_units(limits.torque, rig.force_unit() * rig.lever());
  return limits;
}

}  // namespace thrust_detail

MostThrust most_thrust(const Layout& layout, Vec3 force, Vec3 torque, double* scratch,
                       int32_t scratch_count) {
  using namespace thrust_detail;
  Rig rig(layout, nullptr, 0, Sharing::least_fuel, scratch, scratch_count);
  if (!rig.valid() || !all_valid(force, torque) || (force == Vec3{} && torque == Vec3{})) {
    return {.status = Status::invalid};
  }
  const double multiple = most_of(rig, join(force, torque / rig.lever()), all_rows) * rig.force_unit();
  return {multiple > 0 ? Status::ok : Status::unreachable, std::min(multiple, max_double)};
}

ShipLimits measure_limits(const Layout& layout, double* scratch, int32_t scratch_count) {
  return thrust_detail::measure(layout, thrust_detail::all_rows, scratch, scratch_count);
}

}  // namespace skua
