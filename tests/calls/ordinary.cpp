#include "tests/calls/ordinary.h"

namespace skua::test::calls {
namespace {

/// The first that fits is taken.
constexpr Ordinary ordinaries[] = {
    {".dt", 0.01, 0.1},
    {"CurveKey.at", 0.1, 1, 0, true},
    {"VoyagePoint.time", 0.1, 1, 0, true},
    {"Contact.id", 1, 2, 0, true},
    {"AssignTarget.id", 1, 2, 0, true},
    {"Voyage.point_count", 1, 5},
    {".torpedoes", 1, 3},
    {".sample_count", 16, 20},
    {".work", 50, 300},
    {"VolleySlot.count", 3, 6},
    {"Thruster.min", -1, 0, 0, false, 0.8},
    {"Thruster2D.min", -1, 0, 0, false, 0.8},
    {".gimbal", 0.1, 1, 0, false, 0.5},
    {".inertia", 1, 3},
    {".inertia_products", 0, 0.3},
    {".mu", 1e4, 1e5, 3},
    {"find_near.radius", 50, 200, 1},
    {"OrbitGoal.radius", 40, 90, 1},
    {".apoapsis", 90, 200, 1},
    {".periapsis", 40, 90, 1},
    {".air_height", 5, 20, 1},
    {".air_drag", 0.001, 0.01, -1},
    {".quadratic_drag", 0.0005, 0.005, -1, false, 0.7},
    {"AimSettings.step", 0.01, 0.1, 0, false, 0.7},
    {"AimSettings2D.step", 0.01, 0.1, 0, false, 0.7},
    {"spacing", 20, 100, 1},
    {".corridor", 20, 100, 1, false, 0.5},
    {".right_of_way", 0.1, 1, 0, false, 0.5},
    {"Level.columns", 1, 1},
    {"_step", 10, 30, 1},
    {"heights", -60, -20, 1},
    {"origin", 5, 150, 1},
    {"corners", 5, 150, 1},
    {"half_size", 0.5, 5, 1},
    {".delta_v", 20, 2000, 1},
    {"Manoeuvre.thrust", 1, 20, 1, false, 0.5},
    {"Manoeuvre2D.thrust", 1, 20, 1, false, 0.5},
    {".start", 1, 20},
    {".deadline", 20, 200},
    {".duration", 1, 20},
    {".time", 1, 20},
    {".time_left", 1, 20},
    {".lifetime", 1, 20},
    {".floor", -200, -20, 1},
    {".ceiling", 20, 200, 1},
    {".world_size", 800, 2000, 1},
    {".cell_size", 10, 100, 1},
    {"position", 5, 150, 1},
    {"point", 5, 150, 1},
    {"points", 5, 150, 1},
    {"centre", 1, 100, 1},
    {".from", 40, 150, 1},
    {".to", 40, 150, 1},
    {".berth", 5, 20, 1},
    {".offset", 5, 20, 1},
    {"range", 100, 300, 1},
    {"distance", 5, 30, 1},
    {".length", 10, 30, 1},
    {".beam", 2, 6, 1},
    {"radius", 0.5, 5, 1},
    {"clearance", 0.5, 5, 1},
    {"half_axis", 0.5, 5, 1},
    {".light_speed", 100, 300, 1},
    {".max_speed", 40, 80, 1},
    {".min_speed", 2, 10, 1},
    {"speed", 10, 40, 1},
    {"angular_velocity", 0.01, 0.5},
    {"velocity", 1, 20, 1},
    {"change", 1, 20, 1},
    {"angular_acceleration", 1, 10},
    {"turn_acceleration", 1, 10},
    {"celeration", 1, 20, 1},
    {"gravity", 0.5, 10, 1},
    {"turn_rate", 0.3, 3},
};

}  // namespace

const Ordinary* ordinary_for(std::string_view name) {
  for (const Ordinary& ordinary : ordinaries)
    if (name.ends_with(ordinary.ending)) return &ordinary;
  return nullptr;
}

}  // namespace skua::test::calls
