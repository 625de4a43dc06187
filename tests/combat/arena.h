// Fights between a ship flown by attack() and hand-written bots, in a game with physics of its own.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "skua/combat.h"
#include "skua/vector.h"

namespace skua::test::arena {

inline constexpr double tick = 1.0 / 60;
inline constexpr int hit_points = 10;
inline constexpr double reload_time = 0.2;

inline double between(Random& random, double low, double high) {
  return low + (high - low) * random_share(random);
}

inline Vec3 any_direction(Random& random, bool flat) {
  const Vec3 v{random_normal(random), random_normal(random), random_normal(random)};
  return unit(flat ? Vec3{v.x, v.y, 0} : v);
}

inline Vec3 capped(Vec3 v, double size) { return length(v) > size ? unit(v) * size : v; }

enum class Bot { charger, strafer, weaver, sniper, circler, marksman };
inline constexpr Bot all_bots[] = {Bot::charger, Bot::strafer, Bot::weaver,
                                   Bot::sniper,  Bot::circler, Bot::marksman};
inline constexpr const char* bot_names[] = {"charger", "strafer", "weaver", "sniper", "circler", "marksman"};

struct Fighter {
  Craft craft;
  int health = hit_points;
  double loaded_at = 0;
  int shots_fired = 0;
  Vec3 acceleration;  ///< In the last tick.
  // A bot's notes.
  double timer = 0;
  Vec3 side;
};

struct Wish {
  Vec3 facing;
  double throttle = 0;
  bool fire = false;
};

/// What a bot does. All lead the enemy's velocity, and the marksman leads its acceleration too.
inline Wish bot_wish(Bot bot, Fighter& self, const Fighter& enemy, const Shot& gun, Random& random) {
  const Craft& own = self.craft;
  const Vec3 offset = enemy.craft.position - own.position;
  const Vec3 swerve = bot == Bot::marksman ? enemy.acceleration / 2 : Vec3{};
  Vec3 lead = offset;
  for (int i = 0; i < 4; ++i) {
    const double time = std::min(length(lead) / gun.speed, 2.0);
    lead = offset + (enemy.craft.velocity - own.velocity + swerve * std::min(time, 1.0)) * time;
  }
  const double reach = gun.speed * gun.lifetime;
  const double distance = length(offset);
  const double error = angle_between(own.heading, lead);
  const Vec3 sight = unit(offset);
  const auto new_side = [&] {
    return unit(across(any_direction(random, own.plane_normal != Vec3{}), sight));
  };
  Wish wish{lead, error < 0.6 && distance > 130 ? 1.0 : 0.0,
            length(lead) < reach && error * length(lead) < 2 * enemy.craft.radius};
  self.timer -= tick;
  if (bot == Bot::strafer) {
    if (self.timer <= 0 && distance < 160) {
      self.timer = between(random, 1.5, 3);
      self.side = new_side() + sight * 0.4;
    }
    if (self.timer > 0) return {self.side, 1, wish.fire};
  } else if (bot == Bot::weaver) {
    if (self.timer < -1.3) {
      self.timer = between(random, 0.4, 1);
      self.side = new_side();
    }
    if (self.timer > 0 && distance < reach) return {self.side + sight * 0.5, 1, wish.fire};
  } else if (bot == Bot::sniper) {
    wish.throttle = distance > 0.7 * reach && error < 0.6 ? 1 : 0;
  } else if (bot == Bot::circler) {
    const Vec3 crossing = across(own.velocity - enemy.craft.velocity, sight);
    if (distance < reach && length(crossing) < 60 && self.timer < -1) self.timer = 0.8;
    if (self.timer > 0) return {unit(crossing, new_side()) + sight * 0.3, 1, wish.fire};
    wish.throttle = 1;
  }
  return wish;
}

struct Outcome {
  bool won = false;
  bool lost = false;
  int hits_given = 0;
  int hits_taken = 0;
  int shots_fired = 0;
  int ticks = 0;
  int ticks_retreating = 0;
  int turn_reversals = 0;
  int engine_switches = 0;
  double mean_distance = 0;  ///< To the first bot.
  double last_distance = 0;
};

/// What the pilot is told on a tick.
struct View {
  Craft craft;
  std::vector<Opponent> opponents;
  std::vector<Threat> shots;
};

/// A fight, drawn from a seed. Change any field before calling play().
struct Match {
  Random random;
  Shot gun;
  Fighter pilot;
  std::vector<Fighter> bots;
  Bot bot;
  AttackSettings settings;
  double duration = 60;
  /// Called with each tick's attack, which it may change.
  std::function<void(const Craft&, Attack&)> on_tick;

  Match(uint64_t seed, Bot kind, int bot_count = 1) : random{seed}, bot(kind) {
    const bool flat = seed % 2 == 0;
    gun.speed = between(random, 400, 800);
    gun.lifetime = 1;
    Craft craft{.acceleration = between(random, 70, 140), .turn_rate = between(random, 1.7, 3.5)};
    craft.turn_acceleration = seed % 4 < 2 ? 0 : craft.turn_rate * between(random, 2, 4);
    craft.max_speed = between(random, 180, 320);
    craft.radius = 10;
    craft.plane_normal = {0, 0, flat ? 1.0 : 0.0};
    const auto place = [&] {
      craft.position = any_direction(random, flat);
      craft.position = craft.position * between(random, 400, 900);
      craft.velocity = any_direction(random, flat);
      craft.velocity = craft.velocity * between(random, 0, 180);
      craft.heading = any_direction(random, flat);
      return Fighter{craft};
    };
    pilot = place();
    for (int i = 0; i < bot_count; ++i) bots.push_back(place());
    settings.seed = seed;
  }

  [[nodiscard]] View view() const { return {pilot.craft, opponents_, incoming_}; }

  Outcome play() {
    for (; outcome_.ticks * tick < duration && pilot.health > 0 && !bots.empty(); ++outcome_.ticks)
      play_tick();
    outcome_.won = bots.empty() && pilot.health > 0;
    outcome_.lost = pilot.health <= 0;
    outcome_.shots_fired = pilot.shots_fired;
    outcome_.mean_distance /= outcome_.ticks;
    return outcome_;
  }

 private:
  void fire(Fighter& fighter, Vec3 barrel, std::vector<Threat>& shots) const {
    const double now = outcome_.ticks * tick;
    if (now < fighter.loaded_at) return;
    fighter.loaded_at = now + reload_time;
    ++fighter.shots_fired;
    shots.push_back({.position = fighter.craft.position,
                     .velocity = fighter.craft.velocity * gun.inherit_share + barrel * gun.speed,
                     .time_left = gun.lifetime});
  }

  /// Semi-implicit Euler, which is not how the library moves a ship.
  static void move(Fighter& fighter, Vec3 spin, double throttle) {
    Craft& craft = fighter.craft;
    if (craft.turn_acceleration > 0)
      spin = craft.angular_velocity + capped(spin - craft.angular_velocity, craft.turn_acceleration * tick);
    craft.angular_velocity = capped(spin, craft.turn_rate);
    craft.heading = unit(rotate(rotation(craft.angular_velocity * tick), craft.heading));
    const Vec3 velocity =
        capped(craft.velocity + craft.heading * (throttle * craft.acceleration * tick), craft.max_speed);
    fighter.acceleration = (velocity - craft.velocity) / tick;
    craft.velocity = velocity;
    craft.position += velocity * tick;
  }

  static Vec3 spin_for(const Craft& craft, Vec3 facing) {
    const Vec3 error = turn_between(craft.heading, unit(facing, craft.heading), craft.plane_normal);
    if (craft.turn_acceleration == 0) return error / tick;
    return unit(error) *
           std::min(std::sqrt(1.7 * craft.turn_acceleration * length(error)), 20 * length(error));
  }

  /// Ends the shots that hit the fighter in the tick just flown, and counts them.
  static int take_hits(Fighter& fighter, std::vector<Threat>& shots) {
    int hits = 0;
    for (Threat& shot : shots) {
      const Vec3 travel = (shot.velocity - fighter.craft.velocity) * tick;
      const Vec3 start = shot.position - (fighter.craft.position - fighter.craft.velocity * tick);
      const double share = std::clamp(-dot(start, travel) / dot(travel, travel), 0.0, 1.0);
      if (shot.time_left <= 0 || length(start + travel * share) > fighter.craft.radius) continue;
      shot.time_left = 0;
      ++hits;
    }
    fighter.health -= hits;
    return hits;
  }

  [[nodiscard]] Vec3 barrel() const {
    const Craft& craft = pilot.craft;
    const Vec3 gun_direction = unit(settings.gun_direction);
    return craft.heading * gun_direction.x + cross(craft.plane_normal, craft.heading) * gun_direction.y;
  }

  void note(const Attack& result) {
    const Vec3 spin = pilot.craft.angular_velocity;
    if (length(spin) > 0.2 * pilot.craft.turn_rate) {
      outcome_.turn_reversals += dot(spin, last_spin_) < 0 ? 1 : 0;
      last_spin_ = spin;
    }
    outcome_.engine_switches += (result.manoeuvre.throttle > 0) != was_burning_ ? 1 : 0;
    was_burning_ = result.manoeuvre.throttle > 0;
    outcome_.ticks_retreating += result.retreating ? 1 : 0;
    outcome_.last_distance = length(bots[0].craft.position - pilot.craft.position);
    outcome_.mean_distance += outcome_.last_distance;
  }

  void play_tick() {
    opponents_.clear();
    for (const Fighter& each : bots)
      opponents_.push_back({each.craft.position, each.craft.velocity, each.craft.heading, each.craft.radius});
    settings.health = std::min(static_cast<double>(pilot.health) / hit_points, 1.0);
    Attack result =
        attack_among(pilot.craft, gun, opponents_.data(), static_cast<int32_t>(opponents_.size()), nullptr, 0,
                     incoming_.data(), static_cast<int32_t>(incoming_.size()), memory_, tick, settings);
    if (on_tick) on_tick(pilot.craft, result);
    if (result.fire) fire(pilot, barrel(), outgoing_);
    for (Fighter& each : bots) {
      const Wish wish = bot_wish(bot, each, pilot, gun, random);
      if (wish.fire) fire(each, each.craft.heading, incoming_);
      move(each, spin_for(each.craft, wish.facing), wish.throttle);
      outcome_.hits_given += take_hits(each, outgoing_);
    }
    move(pilot, result.manoeuvre.angular_velocity, result.manoeuvre.throttle);
    outcome_.hits_taken += take_hits(pilot, incoming_);
    note(result);
    for (std::vector<Threat>* shots : {&incoming_, &outgoing_}) {
      for (Threat& shot : *shots) {
        shot.position += shot.velocity * tick;
        shot.time_left -= tick;
      }
      std::erase_if(*shots, [](const Threat& shot) { return shot.time_left <= 0; });
    }
    std::erase_if(bots, [](const Fighter& each) { return each.health <= 0; });
  }

  CombatMemory memory_;
  std::vector<Opponent> opponents_;
  std::vector<Threat> incoming_;
  std::vector<Threat> outgoing_;
  Outcome outcome_;
  Vec3 last_spin_;
  bool was_burning_ = false;
};

}  // namespace skua::test::arena
