// The DistBug algorithm (Kamon and Rivlin): follow the wall, and leave it when a straight run would end
// nearer to the goal than the ship has yet been. Each detour so ends nearer than the last, and the ship
// cannot go round in a loop.
//
// A ship with inertia cannot hug a wall, so a point with none does that for it: the carrot. The carrot steps
// along the wall for as long as the ship can see it, and the ship flies at the carrot. So the ship cuts
// across bays, and needs no memory of them.
#include "avoid/detour.h"

#include <algorithm>
#include <array>
#include <optional>

namespace skua::avoid_detail {
namespace {

/// The carrot's distance from the wall, and the length of its step. With half of the clearance to each side,
/// it goes through the gaps that the ship can.
double carrot_standoff(const Journey& journey) { return journey.radius + journey.clearance / 2; }

/// The radius of the sphere that is swept to see whether the ship can fly along a line.
double sweep_radius(const Journey& journey) { return journey.radius + journey.clearance / 4; }

struct Opening {
  double angle;  ///< From the line to the goal.
  Vec3 axis;     ///< Unit: the turn from that line towards the opening.
};

/// The clear direction that is nearest to the goal's. A tie goes to the right, as a dodge does.
Opening find_opening(const Journey& journey, const Walls& walls) {
  constexpr int angle_count = 12;  // Steps of 15 degrees.
  constexpr double max_sights =
      10;  // Walls beyond the ship's sight count too, if the caller has listed them.
  const Vec3 ahead = unit(journey.to_goal);
  const double reach = std::min(length(journey.to_goal), max_sights * journey.sight);
  const Vec3 right = -any_across(ahead, journey.plane_normal);
  const std::array sides{right, -right, cross(ahead, right), cross(right, ahead)};
  for (int i = 1; i <= angle_count; ++i) {
    const double angle = pi * i / angle_count;
    const Vec2 turn = direction_at(angle);
    for (const Vec3 side : std::span(sides).first(journey.plane_normal == Vec3{} ? 4 : 2)) {
      const Vec3 ray = (ahead * turn.x + side * turn.y) * reach;
      if (walls.sweep(journey.position, ray, sweep_radius(journey)).index < 0)
        return {angle, cross(ahead, side)};
    }
  }
  return {pi, cross(ahead, right)};
}

/// Puts the carrot where a line from the ship meets a wall, heading across that line.
void place_carrot(const Journey& journey, const Walls& walls, Vec3 line, DetourState& state) {
  state.carrot =
      journey.position + line * walls.sweep(journey.position, line, carrot_standoff(journey)).share;
  state.heading = PackedVec3(unit(cross(state.axis.value(), line)));
}

/// A wall that was guessed from rays may shrink, and leave the carrot circling in the open.
void keep_carrot_by_wall(const Journey& journey, const Walls& walls, DetourState& state) {
  constexpr double max_standoffs = 2.1;  // Round a corner, it strays to two.
  const Walls::Nearest wall = walls.nearest_to(state.carrot);
  const double standoff = carrot_standoff(journey);
  if (wall.index < 0 || wall.distance < max_standoffs * standoff) return;
  state.carrot -= wall.normal * (wall.distance - standoff);
  state.heading = PackedVec3(unit(cross(wall.normal, state.axis.value())));
}

/// The left-hand rule: it tries a quarter turn towards the wall first, and then each direction further from
/// it. Nothing if the carrot is shut in.
std::optional<DetourState> step_carrot(const Journey& journey, const Walls& walls, const DetourState& state) {
  constexpr int direction_count = 16;
  const double standoff = carrot_standoff(journey);
  const Vec3 axis = journey.plane_normal == Vec3{}
                        ? unit(state.axis.value())
                        : unit(journey.plane_normal * dot(journey.plane_normal, state.axis.value()));
  const Vec3 ahead = unit(across(state.heading.value(), axis));
  // A carrot that is too near to the wall, as when the wall has moved, takes any step that does not go
  // deeper.
  const double min_distance = std::min(standoff, walls.nearest_to(state.carrot).distance + standoff / 4);
  for (int i = 0; i < direction_count; ++i) {
    const double angle = 2 * pi * i / direction_count - pi / 2;
    const Vec2 turn = direction_at(angle);
    const Vec3 heading = ahead * turn.x + cross(axis, ahead) * turn.y;
    const Vec3 next = state.carrot + heading * standoff;
    if (walls.nearest_to(next).distance >= min_distance)
      return DetourState{next, state.axis, PackedVec3(heading), to_float(state.turned + angle)};
  }
  return std::nullopt;
}

/// The point that the ship flies to: out from the carrot, by as much of a wide berth as there is room for.
Vec3 aim_point(const Journey& journey, const Walls& walls, Vec3 carrot) {
  constexpr double min_gain_share = 0.7;  // Of the move. Less means that another wall is near.
  const Walls::Nearest wall = walls.nearest_to(carrot);
  const Vec3 outward = unit(across(wall.normal, journey.plane_normal));
  for (const double clearances : {4.0, 2.0, 1.0, 0.5}) {
    const double move = clearances * journey.clearance;
    const Vec3 point = carrot + outward * move;
    if (walls.nearest_to(point).distance > wall.distance + move * min_gain_share &&
        walls.sweep(carrot, point - carrot, journey.radius).index < 0)
      return point;
  }
  return carrot;
}

bool can_leave_wall(const Journey& journey, const Walls& walls, double least_distance) {
  const double distance = length(journey.to_goal);
  const double run = distance * walls.sweep(journey.position, journey.to_goal, sweep_radius(journey)).share;
  const double left = distance - std::min(run, journey.sight);
  return left <= 0 || left < least_distance - 4 * carrot_standoff(journey);
}

}  // namespace

void start_detour(const Journey& journey, const Obstacles& obstacles, const Walls& walls, bool is_held_up,
                  DetourState& state, double& least_distance) {
  constexpr double max_dodge_angle = degrees(45);  // Beyond the edge of a sphere. A dodge copes with less.
  const Walls::Hit hit = walls.sweep(journey.position, journey.to_goal, sweep_radius(journey));
  const double distance = length(journey.to_goal);
  if (hit.index < 0 || hit.share * distance > journey.sight) return;
  // No detour can reach a goal that is inside a wall.
  if (walls.nearest_to(journey.position + journey.to_goal).distance < sweep_radius(journey)) return;

  const Opening opening = find_opening(journey, walls);
  double edge_angle = 0;
  if (obstacles.shape_at(hit.index) == nullptr) {
    const Obstacle sphere = obstacles.sphere_at(hit.index);
    const double sine = std::min(sphere.radius / length(sphere.position - journey.position), 1.0);
    edge_angle = atan2(sine, std::sqrt(1 - sine * sine));
  }
  if (!is_held_up && opening.angle < edge_angle + max_dodge_angle) return;
  state = {.axis = PackedVec3(opening.axis)};
  place_carrot(journey, walls, journey.to_goal, state);
  least_distance = std::min(least_distance, length(journey.position + journey.to_goal - state.carrot));
}

Vec3 follow_wall(const Journey& journey, const Walls& walls, double least_distance, DetourState& state) {
  constexpr int max_steps = 4;  // In a tick.
  // The Pledge algorithm's test: a carrot that has turned this far has been right round an island or a room.
  constexpr double max_turned = 3 * pi;
  constexpr double near_clearances = 2;  // A ship this near to its aim moves the carrot on, seen or not.
  if (can_leave_wall(journey, walls, least_distance) || std::fabs(state.turned) > max_turned) {
    state = {};
    return journey.position;
  }
  keep_carrot_by_wall(journey, walls, state);
  // A wall may have come between them, or have just been found.
  const Vec3 to_carrot = state.carrot - journey.position;
  Vec3 aim = aim_point(journey, walls, state.carrot);
  if (walls.sweep(journey.position, aim - journey.position, journey.radius / 2).index >= 0 &&
      walls.sweep(journey.position, to_carrot, journey.radius / 2).index >= 0) {
    place_carrot(journey, walls, to_carrot, state);
    aim = aim_point(journey, walls, state.carrot);
  }
  for (int i = 0; i < max_steps; ++i) {
    const std::optional<DetourState> next = step_carrot(journey, walls, state);
    if (!next) {
      state = {};
      break;
    }
    const Vec3 next_aim = aim_point(journey, walls, next->carrot);
    const Vec3 line = next_aim - journey.position;
    const double lead = length(aim - journey.position);
    if (lead > journey.radius + near_clearances * journey.clearance) {
      if (length(line) > std::max(lead, 2 * journey.sight)) break;
      if (walls.sweep(journey.position, line, sweep_radius(journey)).index >= 0) break;
    }
    state = *next;
    aim = next_aim;
  }
  return aim;
}

}  // namespace skua::avoid_detail
