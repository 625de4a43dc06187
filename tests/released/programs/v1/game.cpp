// A game written against 1.0, with all that C++ has beyond the C interface. Never edited.
#include <skua/aim.h>
#include <skua/attitude.h>
#include <skua/avoid.h>
#include <skua/batch.h>
#include <skua/curve.h>
#include <skua/envelope.h>
#include <skua/evade.h>
#include <skua/homing.h>
#include <skua/math.h>
#include <skua/navigation.h>
#include <skua/orbit.h>
#include <skua/pilot.h>
#include <skua/salvo.h>
#include <skua/seeker.h>
#include <skua/spatial.h>
#include <skua/thrust.h>
#include <skua/torpedo.h>
#include <skua/vector.h>

#include <cmath>
#include <cstdio>
#include <initializer_list>

namespace {

constexpr double dt = 0.02;

struct Float3 {
  float x, y, z;
};

bool is_near(double a, double b) { return std::fabs(a - b) < 1e-9; }
bool is_near(skua::Vec3 a, skua::Vec3 b) { return length(a - b) < 1e-9; }

bool flat_arithmetic() {
  skua::Vec2 v = -(skua::Vec2{1, 2} + skua::Vec2{5, 9} - skua::Vec2{0, 3}) * 2 / -4;
  v += {1, 1};
  v -= {1, 1};
  return v == skua::Vec2{3, 4} && length(v) == 5 && dot(v, {1, 1}) == 7 && cross(v, {1, 0}) == -4 &&
         is_near(unit(v).x, 0.6) && is_near(angle_of(skua::direction_at(1)), 1) &&
         is_near(skua::wrap_angle(skua::degrees(270)), -skua::pi / 2) &&
         is_near(skua::in_degrees(skua::pi), 180) && skua::vec2(skua::to<Float3>(v)) == v;
}

bool solid_arithmetic() {
  const skua::Vec3 x{1, 0, 0};
  const skua::Vec3 y{0, 1, 0};
  skua::Vec3 v = -(x + y - y) * 2 / -1;
  v += y;
  v -= x;
  const skua::Quat quarter = rotation(turn_between(x, y));
  return v == skua::Vec3{1, 1, 0} && dot(v, y) == 1 && across(v, x) == y && any_across(x, cross(x, y)) == y &&
         is_near(angle_between(unit(v), x), skua::pi / 4) && is_near(rotate(quarter * quarter, x), -x) &&
         is_near(rotate(inverse(quarter), y), x) && unit({}, y) == y && skua::vec3(skua::to<Float3>(v)) == v;
}

bool a_batch_hits() {
  Float3 position{0, 0, 0};
  Float3 heading{1, 0, 0};
  Float3 step{};
  const float speed = 60;
  const double turn_rate = skua::degrees(90);
  const skua::Vec3 target{-100, 80, 20};
  skua::HomingMemory memory{};
  for (int tick = 0; tick < 500; ++tick) {
    skua::home_batch({.position = skua::column(&position),
                      .heading = skua::column(&heading),
                      .speed = skua::column(&speed, 0),
                      .turn_rate = skua::column(&turn_rate, 0),
                      .target_position = skua::column(&target, 0)},
                     {.heading = skua::column(&heading), .displacement = skua::column(&step)}, &memory, 1,
                     dt);
    position = skua::to<Float3>(skua::vec3(position) + skua::vec3(step));
    if (length(skua::vec3(position) - target) < 2) return true;
  }
  return false;
}

bool a_ship_arrives() {
  skua::Craft2D craft{.angle = 2, .acceleration = 20, .turn_rate = skua::degrees(90)};
  skua::PilotMemory memory{};
  for (int tick = 0; tick < 1500; ++tick) {
    craft = skua::move_craft_2d(craft, skua::arrive_2d(craft, {500, 0}, memory, dt, {.distance = 5}), dt);
  }
  return length(craft.position - skua::Vec2{500, 0}) < 5;
}

}  // namespace

int main() {
  int faults = 0;
  for (const bool holds : {flat_arithmetic(), solid_arithmetic(), a_batch_hits(), a_ship_arrives()}) {
    std::putchar(holds ? '.' : 'X');
    faults += holds ? 0 : 1;
  }
  std::puts(" C++");
  return faults;
}
