// The outputs of `skua run`: a report, a table, a CSV trace and a plot.
#pragma once

#include <string>
#include <vector>

#include "io/documents/value.h"
#include "sim/scenario.h"

namespace skua::tools {

/// Sets every projectile's law by its name.
void use_law(sim::Scenario& scenario, const std::string& law);

/// The events, totals and final hash.
io::Value run_report(const sim::World& world);

/// The events and totals as text tables.
std::string run_table(const sim::World& world);

inline constexpr const char* trace_header = "time,name,x,y,z,vx,vy,vz,fx,fy,fz,throttle\n";

/// A CSV row for each body that is visible at this step.
std::string trace_rows(const sim::World& world);

/// Records a bounded number of points on each body's path, and draws them.
class FlightPlot {
 public:
  explicit FlightPlot(const sim::World& world);
  void sample(const sim::World& world);
  [[nodiscard]] std::string svg(const sim::World& world) const;

 private:
  struct Flight {
    std::vector<std::vector<Vec3>> polylines;  ///< A new one starts when the body reappears or wraps round.
    bool was_shown = false;
  };
  std::vector<Flight> flights_;
  std::vector<Vec3> impacts_;
  std::size_t events_seen_ = 0;
  int64_t stride_;  ///< Steps between recorded points.
  int64_t samples_ = 0;
};

}  // namespace skua::tools
