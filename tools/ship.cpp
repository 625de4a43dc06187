#include "tools/ship.h"

#include <algorithm>
#include <array>

#include "io/drawing/plot.h"
#include "io/drawing/text_table.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::tools {
namespace {

struct ShipPlane {
  const char* right_name;
  const char* up_name;
  Vec3 right;
  Vec3 up;

  [[nodiscard]] Vec2 operator()(Vec3 v) const { return {dot(v, right), dot(v, up)}; }
};

std::vector<ShipPlane> planes_of(const sim::Hull& hull) {
  std::vector<ShipPlane> planes{{"x", "y", {1, 0, 0}, {0, 1, 0}}};
  if (!hull.is_flat()) planes.push_back({"x", "z", {1, 0, 0}, {0, 0, 1}});
  return planes;
}

// ShipLimits::motions lists force along +x, -x, +y, -y, +z and -z, and then torque about the same six.
constexpr std::size_t first_torque = 6;
constexpr std::size_t max_labelled_thrusters = 24;  // More labels would overlap.

/// The indices into ShipLimits::motions that matter for this ship.
std::vector<std::size_t> motions_of(const sim::Hull& hull) {
  if (hull.is_flat()) return {0, 1, 2, 3, 10, 11};
  return {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
}

std::string motion_name(std::size_t motion) {
  return std::string(motion < first_torque ? "force " : "torque ") + "+-"[motion % 2] + "xyz"[motion / 2 % 3];
}

ShipLimits limits_of(const sim::Hull& hull) {
  std::vector<double> scratch = hull.scratch();
  return measure_limits(hull.layout(), scratch.data(), static_cast<int32_t>(scratch.size()));
}

/// The most of a motion if unwanted force or torque is allowed along with it.
double with_drift(const ShipLimits& limits, std::size_t motion) {
  const Envelope& envelope = motion < first_torque ? limits.force : limits.torque;
  const Vec3 side = motion % 2 == 0 ? envelope.positive : envelope.negative;
  return std::array{side.x, side.y, side.z}[motion / 2 % 3];
}

std::vector<std::string> missing_motions(const sim::Hull& hull, const ShipLimits& limits) {
  std::vector<std::string> names;
  for (const std::size_t motion : motions_of(hull)) {
    if (limits.motions[motion] == 0) names.push_back(motion_name(motion));
  }
  return names;
}

/// The largest force without torque in each direction of a plane, at every degree.
std::vector<Vec2> force_outline(const sim::Hull& hull, const ShipPlane& plane) {
  constexpr int steps = 90;
  std::vector<double> scratch = hull.scratch();
  std::vector<Vec2> outline;
  // Whole quarter turns are exact, or a ship that can only push along an axis would show nothing.
  Vec3 right = plane.right;
  Vec3 up = plane.up;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int step = 0; step < steps; ++step) {
      const Vec2 turn = direction_at(pi / 2 * step / steps);
      const Vec3 direction = right * turn.x + up * turn.y;
      const MostThrust most =
          most_thrust(hull.layout(), direction, {}, scratch.data(), static_cast<int32_t>(scratch.size()));
      outline.push_back(plane(direction) * most.multiple);
    }
    right = std::exchange(up, -right);
  }
  return outline;
}

io::Plot layout_plot(const sim::Hull& hull, const ShipPlane& plane) {
  io::Plot plot("Thrusters: arrows show the force", plane.right_name, plane.up_name);
  double size = 0;
  double strongest = 0;
  for (const Thruster& thruster : hull.thrusters) {
    size = std::max(size, length(thruster.position - hull.centre));
    strongest = std::max(strongest, thruster.max);
  }
  for (std::size_t i = 0; i < hull.thrusters.size(); ++i) {
    const Thruster& thruster = hull.thrusters[i];
    const Vec2 at = plane(thruster.position);
    const double share = strongest > 0 ? std::sqrt(thruster.max * thruster.health / strongest) : 0;
    const Vec2 push = plane(thruster.direction) * ((size > 0 ? size : 1) * 0.5 * share);
    if (share == 0) {
      plot.cross(at, {.series = 1});
    } else {
      plot.dot(at, {.series = 0});
    }
    if (push != Vec2{}) plot.arrow(at, at + push, {.series = 0});
    if (push != Vec2{} && thruster.min < 0)
      plot.arrow(at, at + push * thruster.min, {.series = 0, .opacity = 0.4});
    if (hull.thrusters.size() <= max_labelled_thrusters) plot.label(at, hull.names[i]);
  }
  plot.cross(plane(hull.centre), {});
  plot.label(plane(hull.centre), "centre");
  return plot;
}

io::Plot force_plot(const sim::Hull& hull, const ShipLimits& limits, const ShipPlane& plane) {
  io::Plot plot("Force without turning", std::string("force ") + plane.right_name,
                std::string("force ") + plane.up_name);
  std::vector<Vec2> outline = force_outline(hull, plane);
  plot.area(outline, {.series = 2, .opacity = 0.25});
  outline.push_back(outline[0]);
  plot.line(std::move(outline), {.series = 2, .solid = true});
  if (plane(limits.strongest) != Vec2{}) {
    plot.arrow({}, plane(limits.strongest), {.series = 1, .solid = true});
    plot.legend("strongest burn", {.series = 1, .solid = true});
  }
  return plot;
}

}  // namespace

io::Value ship_report(const sim::Hull& hull) {
  const ShipLimits limits = limits_of(hull);
  const std::vector<std::string> lacks = missing_motions(hull, limits);
  io::Value motions = io::Value::list();
  for (const std::size_t motion : motions_of(hull)) {
    motions.push(io::Value::table({{"motion", motion_name(motion)},
                                   {"most", limits.motions[motion]},
                                   {"with_drift", with_drift(limits, motion)}}));
  }
  io::Value outlines = io::Value::table();
  for (const ShipPlane& plane : planes_of(hull)) {
    outlines.set(std::string(plane.right_name) + plane.up_name, force_outline(hull, plane));
  }
  return io::Value::table({{"status", lacks.empty() ? Status::ok : Status::limited},
                           {"flat", hull.is_flat()},
                           {"motions", motions},
                           {"lacks", lacks},
                           {"strongest", limits.strongest},
                           {"outlines", outlines}});
}

std::string ship_table(const sim::Hull& hull) {
  const ShipLimits limits = limits_of(hull);
  io::TextRows rows{{"motion", "maximum", "note"}};
  for (const std::size_t motion : motions_of(hull)) {
    const double drifting = with_drift(limits, motion);
    std::string note;
    if (limits.motions[motion] == 0)
      note = drifting > 0 ? "only with drift: " + io::rounded_text(drifting) : "not possible";
    rows.push_back({motion_name(motion), io::rounded_text(limits.motions[motion]), note});
  }
  const std::vector<std::string> lacks = missing_motions(hull, limits);
  const Vec3 direction = unit(limits.strongest);
  std::string text = io::text_table(rows) + "\n" + std::to_string(hull.thrusters.size()) +
                     (hull.thrusters.size() == 1 ? " thruster" : " thrusters") +
                     (hull.is_flat() ? ", all in one plane. " : ". ") +
                     (lacks.empty() ? "Every motion is possible.\n" : "Lacks " + io::joined(lacks) + ".\n");
  if (direction != Vec3{}) {
    const auto three_decimals = [](double value) {
      return io::number_text(std::floor(value * 1000 + 0.5) / 1000 + 0.0);
    };
    text +=
        "Strongest burn without turning: " + io::rounded_text(length(limits.strongest)) + " along (" +
        io::joined({three_decimals(direction.x), three_decimals(direction.y), three_decimals(direction.z)}) +
        ").\n";
  }
  return text;
}

std::string ship_svg(const sim::Hull& hull) {
  const ShipLimits limits = limits_of(hull);
  std::vector<io::Plot> plots;
  for (const ShipPlane& plane : planes_of(hull)) {
    plots.push_back(layout_plot(hull, plane));
    plots.push_back(force_plot(hull, limits, plane));
  }
  return to_svg(plots);
}

}  // namespace skua::tools
