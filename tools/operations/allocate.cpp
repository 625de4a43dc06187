#include "io/ships/layout.h"
#include "skua/vector.h"
#include "tools/ship.h"
#include "tools/solve.h"

namespace skua::tools {
namespace {

io::Value solve_allocate(io::Table& request) {
  const sim::Hull hull = io::read_hull(request);
  const AllocationSettings settings = io::read_allocation_settings(request);
  Vec3 force;
  Vec3 torque;
  request.read("force", force);
  const io::Value* given = request.find("torque");
  if (given != nullptr && given->kind == io::Value::Kind::number) {
    torque.z = request.number("torque");
  } else {
    request.read("torque", torque);
  }

  std::vector<Firing> firings(hull.thrusters.size());
  std::vector<double> scratch = hull.scratch();
  AllocationMemory memory;
  const Allocation result =
      allocate(hull.layout(), force, torque, firings.data(), static_cast<int32_t>(firings.size()),
               scratch.data(), static_cast<int32_t>(scratch.size()), memory, 0, settings);
  if (result.status == Status::invalid)
    request.fail("thrusters", "their values are too large or too small to solve");
  io::Value throttles = io::Value::list();
  io::Value forces = io::Value::list();
  for (const Firing& firing : firings) {
    throttles.push(firing.throttle);
    forces.push(firing.force);
  }
  io::Value reply = io::Value::table({{"status", result.status},
                                      {"throttles", throttles},
                                      {"scale", result.scale},
                                      {"force", result.force},
                                      {"torque", result.torque},
                                      {"fuel", result.fuel},
                                      {"forces", forces}});
  if (result.ending != PinvEnding::none) {
    constexpr const char* endings[] = {"", "converged", "unchanging", "unconverged"};
    reply.set("ending", endings[static_cast<int>(result.ending)]);
  }
  return reply;
}

io::Value solve_ship(io::Table& request) { return ship_report(io::read_hull(request)); }

const bool allocate_added = add_operation("allocate", solve_allocate);
const bool ship_added = add_operation("ship", solve_ship);

}  // namespace
}  // namespace skua::tools
