#include "io/ships/layout.h"

#include <algorithm>

#include "io/documents/names.h"
#include "io/text/text_file.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {
namespace {

constexpr double max_distance_from_origin = 1e30;
// The sine of the angle between a hinge and its thruster, below which they count as parallel.
constexpr double min_hinge_sine = 1e-5;
// A solid sphere's moment of inertia is this times m r^2.
constexpr double solid_sphere_factor = 0.4;

Thruster read_thruster(Table& keys) {
  Thruster thruster{keys.vector("position"), keys.direction("direction"), keys.number("max", not_negative)};
  if (length(thruster.position) > max_distance_from_origin)
    keys.fail("position", "is more than 1e30 from the origin");
  keys.read("min", thruster.min, {-1, 0});
  keys.read("health", thruster.health, share);
  keys.read("cost", thruster.cost, not_negative);
  keys.read_angle("gimbal", thruster.gimbal, {0, 90});
  keys.read("spool_time", thruster.spool_time, not_negative);
  keys.read("on_off", thruster.on_off);
  if (keys.read_direction("hinge", thruster.hinge)) {
    if (length(cross(thruster.hinge, thruster.direction)) < min_hinge_sine)
      keys.fail("hinge", "must not be parallel to the thruster's direction");
  } else if (keys.find("position")->items.size() == 2 && keys.find("direction")->items.size() == 2) {
    thruster.hinge = {0, 0, 1};
  }
  if (thruster.gimbal > 0 && thruster.min < 0) keys.fail("min", "a thruster cannot both swivel and reverse");
  if (thruster.on_off && thruster.spool_time > 0)
    keys.fail("spool_time", "cannot be given for an on/off thruster");
  return thruster;
}

/// Reads a number, the diagonal, or the rows of the tensor. The default is a solid sphere whose radius is the
/// thrusters' root-mean-square distance from the centre.
void read_inertia(Table& keys, sim::Hull& hull) {
  RigidBody& body = hull.body;
  const Value* given = keys.find("inertia");
  if (given == nullptr || given->kind != Value::Kind::list) {
    double squared_arms = 0;
    for (const Thruster& thruster : hull.thrusters) {
      squared_arms += dot(thruster.position - hull.centre, thruster.position - hull.centre);
    }
    double moment = body.mass * (squared_arms > 0 ? solid_sphere_factor * squared_arms /
                                                        static_cast<double>(hull.thrusters.size())
                                                  : 1);
    keys.read("inertia", moment, positive);
    body.inertia = {moment, moment, moment};
  } else if (given->items.empty() || given->items[0].kind != Value::Kind::list) {
    body.inertia = keys.vector("inertia");
  } else {
    const auto rows = keys.rows("inertia", 3, 3);
    if (rows.size() != 3 || rows[0][1] != rows[1][0] || rows[0][2] != rows[2][0] ||
        rows[1][2] != rows[2][1]) {
      keys.fail("inertia", "a tensor must have three rows and be symmetric");
    }
    body.inertia = {rows[0][0], rows[1][1], rows[2][2]};
    body.inertia_products = {rows[0][1], rows[0][2], rows[1][2]};
  }
  // The library decides which tensors are valid.
  if (follow_stick(body, {}, {}, {}, 1).status == Status::invalid) {
    keys.fail("inertia", "must be above 0 about every axis");
  }
}

}  // namespace

sim::Hull read_hull(Table& keys) {
  sim::Hull hull;
  if (!keys.has("thrusters")) keys.fail("thrusters", "is missing");
  Names names("thruster");
  for (Table& each : keys.tables("thrusters", limits::thrusters)) {
    hull.names.push_back(names.read(each, std::to_string(hull.thrusters.size())));
    hull.thrusters.push_back(read_thruster(each));
  }
  keys.read("centre", hull.centre);
  if (length(hull.centre) > max_distance_from_origin)
    keys.fail("centre", "is more than 1e30 from the origin");
  keys.read("mass", hull.body.mass, positive);
  read_inertia(keys, hull);
  return hull;
}

sim::Hull parse_hull(std::string_view text, const std::string& file) {
  const Value document = parse_document(text, file);
  Table keys(document, file);
  check_version(keys);
  for (const char* note : {"title", "description"}) keys.has(note);
  sim::Hull hull = read_hull(keys);
  keys.finish();
  return hull;
}

sim::Hull load_hull(const std::string& file) { return parse_hull(read_text_file(file), file); }

AllocationSettings read_allocation_settings(Table& keys) {
  AllocationSettings settings;
  keys.read("mode", settings.mode,
            Choices<AllocationMode>{{"attitude_first", AllocationMode::attitude_first},
                                    {"scaled", AllocationMode::scaled},
                                    {"nearest", AllocationMode::nearest},
                                    {"dot", AllocationMode::dot},
                                    {"pinv", AllocationMode::pinv}});
  keys.read("sharing", settings.sharing,
            Choices<Sharing>{{"least_fuel", Sharing::least_fuel}, {"even", Sharing::even}});
  keys.read("lever", settings.lever, positive);
  if (const Value* ignored = keys.find("ignore")) {
    const std::vector<std::string> axes{"force_x", "force_y", "force_z", "torque_x", "torque_y", "torque_z"};
    if (ignored->kind != Value::Kind::list) keys.fail("ignore", "must be a list of " + joined(axes));
    for (const Value& word : ignored->items) {
      const auto axis = std::find(axes.begin(), axes.end(), word.text) - axes.begin();
      if (axis == 6)
        keys.fail("ignore", in_quotes(word.text) + " is not an axis" + suggestion(word.text, axes));
      (axis < 3 ? settings.ignore_force : settings.ignore_torque)[axis % 3] = true;
    }
  }
  return settings;
}

}  // namespace skua::io
