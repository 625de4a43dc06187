#include "skua/orbit.h"

#include "skua/vector.h"
#include "tools/solve.h"

namespace skua::tools {
namespace {

Vec3 read_orbit_position(io::Table& request, std::string_view key) {
  const Vec3 position = request.vector(key);
  if (length(position) < io::positive.low) request.fail(key, "must not be the planet's centre");
  return position;
}

io::Value solve_transfer(io::Table& request) {
  TransferRequest problem{request.number("mu", io::positive), read_orbit_position(request, "from"),
                          read_orbit_position(request, "to"), request.number("time", io::positive)};
  request.read_direction("normal", problem.normal);
  request.read("revolutions", problem.revolutions);
  const Transfer result = transfer(problem);
  if (result.status == Status::invalid)
    request.fail("time", "is too large or too small for this mu and these distances");
  io::Value solutions = io::Value::list();
  for (int32_t i = 0; i < result.path_count; ++i) {
    solutions.push(io::Value::table({{"departure", result.departures[i]}, {"arrival", result.arrivals[i]}}));
  }
  return io::Value::table({{"status", result.status}, {"solutions", solutions}, {"time", result.time}});
}

io::Value solve_coast(io::Table& request) {
  const double mu = request.number("mu", io::positive);
  OrbitState state{read_orbit_position(request, "position")};
  request.read("velocity", state.velocity);
  double time = 0;
  request.read("time", time);
  const Coast end = coast(state, mu, time);
  const OrbitElements elements = orbit_elements(end.state, mu);
  if (elements.status == Status::invalid)
    request.fail("velocity", "is too large or too small for this mu and this distance");
  io::Value reply = io::Value::table({{"status", end.status},
                                      {"position", end.state.position},
                                      {"velocity", end.state.velocity},
                                      {"periapsis", elements.periapsis},
                                      {"eccentricity", elements.eccentricity},
                                      {"anomaly", in_degrees(elements.anomaly)},
                                      {"normal", elements.normal},
                                      {"periapsis_direction", elements.periapsis_direction},
                                      {"energy", elements.energy},
                                      {"time_past_periapsis", elements.time_past_periapsis},
                                      {"inclination", in_degrees(elements.inclination)},
                                      {"node", in_degrees(elements.node)},
                                      {"periapsis_angle", in_degrees(elements.periapsis_angle)}});
  if (elements.closed) {
    reply.set("apoapsis", elements.apoapsis);
    reply.set("period", elements.period);
  }
  return reply;
}

const bool transfer_added = add_operation("transfer", solve_transfer);
const bool coast_added = add_operation("coast", solve_coast);

}  // namespace
}  // namespace skua::tools
