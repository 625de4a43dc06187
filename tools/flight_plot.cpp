#include <algorithm>

#include "io/drawing/plot.h"
#include "skua/vector.h"
#include "tools/run.h"

namespace skua::tools {
namespace {

// These bound the memory and the size of the SVG, however long the run.
constexpr double max_points_per_flight = 3000;
constexpr double max_points = 1e6;

struct Projection {
  const char* x_label;
  const char* y_label;
  Vec3 right;
  Vec3 up;

  [[nodiscard]] Vec2 operator()(Vec3 point) const { return {dot(point, right), dot(point, up)}; }
  [[nodiscard]] std::vector<Vec2> operator()(const std::vector<Vec3>& polyline) const {
    std::vector<Vec2> points;
    points.reserve(polyline.size());
    for (const Vec3 point : polyline) points.push_back((*this)(point));
    return points;
  }
};

bool is_scenery(const sim::Body& body) {
  return body.kind == sim::BodyKind::planet || body.kind == sim::BodyKind::obstacle;
}

void draw_flight(io::Plot& plot, const Projection& view, const std::vector<std::vector<Vec3>>& polylines,
                 io::Pen pen) {
  for (const auto& polyline : polylines) plot.line(view(polyline), pen);
  plot.dot(view(polylines[0][0]), pen);
}

}  // namespace

FlightPlot::FlightPlot(const sim::World& world) : flights_(world.bodies().size()) {
  const double allowed =
      std::min(max_points_per_flight, max_points / static_cast<double>(flights_.size() + 1));
  stride_ = 1 + static_cast<int64_t>(static_cast<double>(world.step_count()) / allowed);
}

void FlightPlot::sample(const sim::World& world) {
  const bool due = samples_++ % stride_ == 0 || world.finished();
  for (sim::BodyIndex i = 0; i < flights_.size(); ++i) {
    const sim::Body& body = world.body(i);
    Flight& flight = flights_[i];
    if (body.shown && (due || !body.alive || !flight.was_shown)) {
      const bool continues =
          flight.was_shown && world.near(body.position, flight.polylines.back().back()) == body.position;
      (continues ? flight.polylines.back() : flight.polylines.emplace_back()).push_back(body.position);
    }
    flight.was_shown = body.shown;
  }
  for (; events_seen_ < world.events().size(); ++events_seen_) {
    const sim::Event& event = world.events()[events_seen_];
    if (event.kind == "hit" || event.kind == "crash") impacts_.push_back(world.body(event.body).position);
  }
}

std::string FlightPlot::svg(const sim::World& world) const {
  const auto leaves_plane = [](const Flight& flight) {
    return std::any_of(flight.polylines.begin(), flight.polylines.end(), [](const auto& polyline) {
      return std::any_of(polyline.begin(), polyline.end(), [](Vec3 point) { return point.z != 0; });
    });
  };
  std::vector<Projection> views{{"x", "y", {1, 0, 0}, {0, 1, 0}}};
  if (std::any_of(flights_.begin(), flights_.end(), leaves_plane))
    views.push_back({"x", "z", {1, 0, 0}, {0, 0, 1}});
  double extent = 0;
  for (const sim::Body& body : world.bodies()) extent = std::max(extent, length(body.position));
  std::vector<io::Plot> plots;
  for (const Projection& view : views) {
    const bool first = plots.empty();
    io::Plot& plot = plots.emplace_back(first ? world.scenario().title : "", view.x_label, view.y_label);
    for (const std::vector<Vec3>& outline : world.scenario().scenery.outlines(world.time(), extent))
      plot.line(view(outline), {.width = 1, .solid = true});
    int series = 0;
    for (sim::BodyIndex i = 0; i < flights_.size(); ++i) {
      const sim::Body& body = world.body(i);
      if (flights_[i].polylines.empty()) continue;
      const bool flies = body.kind == sim::BodyKind::projectile || body.kind == sim::BodyKind::ship;
      const io::Pen pen{.series = flies ? series++ : -1,
                        .width = body.kind == sim::BodyKind::target ? 2.6 : 1.8};
      if (is_scenery(body)) plot.disc(view(body.position), body.radius, {.width = 1});
      draw_flight(plot, view, flights_[i].polylines, pen);
      if (first) plot.legend(body.name, pen);
    }
    for (const Vec3 impact : impacts_) plot.cross(view(impact), {.series = io::black_series, .width = 2});
  }
  return to_svg(plots);
}

}  // namespace skua::tools
