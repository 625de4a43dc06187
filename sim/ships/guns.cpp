#include "sim/ships/guns.h"

#include <algorithm>

#include "sim/scenario.h"
#include "skua/vector.h"

namespace skua::sim {
namespace {

struct RoundImpact {
  BodyIndex body = no_body;
  double time = 0;
};

RoundImpact first_impact_of(const Round& round, const World& world) {
  RoundImpact first{no_body, std::min(world.step(), round.time_left)};
  for (BodyIndex index = 0; index < world.bodies().size(); ++index) {
    const Body& body = world.body(index);
    if (!body.alive || index == round.shooter || body.kind == BodyKind::projectile) continue;
    const Capsule swept = world.sweep(index, round.position);
    const double reach = body.radius + body.length + length(swept.velocity - round.velocity) * first.time;
    if (length(swept.position - round.position) > reach) continue;
    const Touch touch = first_touch({round.position, round.velocity}, swept, first.time);
    if (touch.status == Status::ok) first = {index, touch.time};
  }
  return first;
}

}  // namespace

bool is_enemy(const std::vector<Body>& bodies, BodyIndex ship, BodyIndex other) {
  const Body& body = bodies[other];
  return other != ship && (body.kind == BodyKind::ship || body.kind == BodyKind::target) &&
         (body.team == 0 || body.team != bodies[ship].team);
}

void Gunfire::fire(const World& world, BodyIndex shooter, const Gun& gun, Vec3 up) {
  Record& record = records_[shooter];
  const bool is_empty = gun.ammunition > 0 && record.shots >= gun.ammunition;
  if (is_empty || world.time() + world.step() / 2 < record.loaded_at) return;
  record.loaded_at = world.time() + gun.reload;
  ++record.shots;
  const Body& body = world.body(shooter);
  const Vec3 nose = body.heading;
  const Vec3 top = unit(across(up, nose), cross(nose, any_across(nose)));
  const Vec3 barrel = nose * gun.direction.x + cross(top, nose) * gun.direction.y + top * gun.direction.z;
  rounds_.push_back({shooter, body.position, body.velocity * gun.shot.inherit_share + barrel * gun.shot.speed,
                     gun.shot.lifetime});
}

void Gunfire::settle(World& world) {
  for (Round& round : rounds_) {
    const RoundImpact impact = first_impact_of(round, world);
    round.position = world.near(round.position + round.velocity * world.step(), world.scenario().wrap / 2);
    round.time_left = impact.body == no_body ? round.time_left - world.step() : 0;
    if (impact.body == no_body) continue;
    Body& struck = world.body(impact.body);
    const double time = world.time() + impact.time;
    if (is_enemy(world.bodies(), round.shooter, impact.body)) ++records_[round.shooter].hits;
    world.report({time, "struck", impact.body, round.shooter});
    if (struck.hit_points == 0 || --struck.hit_points > 0) continue;
    struck.alive = false;
    world.report({time, "destroyed", impact.body, round.shooter});
  }
  std::erase_if(rounds_, [](const Round& round) { return round.time_left <= 0; });
}

void Gunfire::mark(BodyIndex shooter, std::vector<Mark>& marks) const {
  Mark shots{shooter, "shots"};
  for (const Round& round : rounds_) {
    if (round.shooter == shooter) shots.points.insert(shots.points.end(), {round.position, round.velocity});
  }
  if (!shots.points.empty()) marks.push_back(std::move(shots));
}

void Gunfire::total(BodyIndex shooter, std::vector<Total>& totals) const {
  const auto found = records_.find(shooter);
  const Record record = found != records_.end() ? found->second : Record{};
  totals.push_back({shooter, "shots", static_cast<double>(record.shots)});
  totals.push_back({shooter, "hits", static_cast<double>(record.hits)});
}

}  // namespace skua::sim
