#include <algorithm>

#include "io/drawing/plot.h"
#include "io/text/words.h"
#include "skua/vector.h"
#include "tools/salvo/salvo.h"

namespace skua::tools {
namespace {

constexpr io::Pen hit_pen{.series = 2, .width = 1, .opacity = 0.45, .solid = true};
constexpr io::Pen escaped_pen{.series = 1, .width = 1.4, .opacity = 0.9, .solid = true};
constexpr io::Pen torpedo_pen{.series = 0, .width = 1.4, .solid = true};
constexpr io::Pen running_pen{.series = 4, .width = 1.4, .solid = true};
constexpr io::Pen sector_pen{.series = 5, .width = 0.5, .opacity = 0.35, .solid = true};

void draw_hull(io::Plot& plot, const Warship& ship, io::Pen pen) {
  constexpr double bow_start = 0.6;  // Where the hull starts to taper, as a fraction of its half length.
  const Vec2 heading = direction_at(ship.angle);
  const Vec2 along = heading * (ship.length / 2);
  const Vec2 left = Vec2{-heading.y, heading.x} * (ship.beam / 2);
  const Vec2 centre = ship.position;
  plot.line({centre + along, centre + along * bow_start + left, centre - along + left, centre - along - left,
             centre + along * bow_start - left, centre + along},
            pen);
}

void draw_sectors(io::Plot& plot, const Launcher& launcher, const SalvoSectors& solution) {
  if (solution.status != Status::ok) return;
  // Each is drawn a little shorter than the last, so that all four show.
  constexpr double first_radius_ratio = 1.12;  // To the distance of the hit.
  constexpr double next_radius_ratio = 0.96;
  double radius = length(solution.point - launcher.position) * first_radius_ratio;
  for (const BearingArc& sector : solution.sectors) {
    constexpr int pieces = 16;
    std::vector<Vec2> corners{launcher.position};
    for (int i = 0; i <= pieces; ++i) {
      corners.push_back(launcher.position + direction_at(sector.start + sector.width * i / pieces) * radius);
    }
    plot.area(std::move(corners), sector_pen);
    radius *= next_radius_ratio;
  }
}

/// Draws some voyages up to a step, and marks their hits.
void draw_voyages(io::Plot& plot, const io::Engagement& engagement,
                  const std::vector<RunningTorpedo>& torpedoes, std::size_t last_step) {
  constexpr std::size_t total_voyages = 60;  // More would hide the torpedoes.
  constexpr std::size_t min_voyages_each = 8;
  const std::size_t count = std::max(total_voyages / engagement.targets.size(), min_voyages_each);
  for (uint64_t i = 0; i < count; ++i) {
    for (const Playout& playout : play_out(engagement, torpedoes, {}, {engagement.settings.seed + i})) {
      std::vector<Vec2> path;
      for (std::size_t step = 0; step <= last_step; ++step) path.push_back(playout.states[step].position);
      plot.line(std::move(path), playout.hits.empty() ? escaped_pen : hit_pen);
      if (!playout.hits.empty()) plot.cross(playout.hits[0], {.series = 2, .width = 1});
    }
  }
}

}  // namespace

std::string salvo_svg(const io::Engagement& engagement, const Salvo& salvo) {
  const std::string odds = io::percent_text(salvo.plan.chance) + " chance of a hit";
  io::Plot plot(engagement.title.empty() ? odds : engagement.title + ": " + odds, "east", "north");
  for (const Island& island : engagement.islands) plot.disc(island.position, island.radius, {.width = 1});

  double last_hit_time = 0;
  for (const Launcher& launcher : engagement.launchers) {
    for (const SalvoTarget& target : engagement.targets) {
      const SalvoSectors solution = salvo_sectors(launcher, target.ship, engagement.turn_order);
      if (solution.status == Status::ok) last_hit_time = std::max(last_hit_time, solution.time);
      draw_sectors(plot, launcher, solution);
    }
  }
  // Drawing much beyond the last hit would only shrink the picture.
  constexpr double shown_time_ratio = 1.4;
  const SalvoClock clock = salvo_clock(engagement.battle());
  double steps = clock.step_count;
  if (last_hit_time > 0) steps = std::min(std::ceil(shown_time_ratio * last_hit_time / clock.dt), steps);
  const std::vector<RunningTorpedo> torpedoes = torpedoes_in_water(engagement, salvo);
  draw_voyages(plot, engagement, torpedoes, static_cast<std::size_t>(steps));
  for (std::size_t i = 0; i < torpedoes.size(); ++i) {
    RunningTorpedo shown = torpedoes[i];
    shown.range = std::min(shown.range, shown.speed * steps * clock.dt);
    plot.arrow(shown.position, track_end(engagement, shown),
               i < engagement.running.size() ? running_pen : torpedo_pen);
  }

  for (const Warship& ship : engagement.friends)
    draw_hull(plot, ship, {.series = 0, .width = 2.5, .solid = true});
  for (std::size_t i = 0; i < engagement.targets.size(); ++i) {
    draw_hull(plot, engagement.targets[i].ship, {.series = 6, .width = 2.5, .solid = true});
    plot.label(engagement.targets[i].ship.position, engagement.target_names[i]);
  }
  for (std::size_t i = 0; i < engagement.launchers.size(); ++i) {
    plot.dot(engagement.launchers[i].position, torpedo_pen);
    plot.label(engagement.launchers[i].position, engagement.launcher_names[i]);
  }
  plot.legend("torpedo", torpedo_pen);
  if (!engagement.running.empty()) plot.legend("already running", running_pen);
  plot.legend("voyage that is hit", hit_pen);
  plot.legend("voyage that escapes", escaped_pen);
  plot.legend("classic sectors", {.series = sector_pen.series, .width = 6, .opacity = 0.4, .solid = true});
  return io::to_svg({plot});
}

}  // namespace skua::tools
