#include "io/ships/order.h"
#include "sim/ships/orders.h"

namespace skua::io {
namespace {

Controller read_controller(const OrderKeys& given) {
  if (!given.ship.hull) given.keys.fail("kind", "needs a ship with thrusters");
  Controller controller = Controller::least_time;
  given.keys.read("controller", controller,
                  Choices<Controller>{{"least_time", Controller::least_time},
                                      {"proportional", Controller::proportional}});
  return controller;
}

sim::Order read_stick(const OrderKeys& given) {
  Table& keys = given.keys;
  sim::Stick stick{.settings = {.controller = read_controller(given)}};
  keys.read("move", stick.move);
  if (const Value* turn = keys.find("turn"); turn != nullptr && turn->kind == Value::Kind::number) {
    stick.turn.z = keys.number("turn", {-1, 1});
  } else {
    keys.read("turn", stick.turn);
  }
  StickSettings& settings = stick.settings;
  keys.read("mode", settings.mode,
            Choices<StickMode>{{"force", StickMode::force}, {"velocity", StickMode::velocity}});
  keys.read("max_speed", settings.max_speed, not_negative);
  keys.read_angle("turn_rate", settings.turn_rate, not_negative);
  keys.read("speed_gain", settings.speed_gain, not_negative);
  keys.read("turn_rate_gain", settings.turn_rate_gain, not_negative);
  return sim::stick_order(stick);
}

sim::Order read_attitude(const OrderKeys& given) {
  Table& keys = given.keys;
  TurnSettings settings{read_controller(given), given.ship.craft.turn_rate};
  settings.command_delay = given.ship.craft.command_delay;
  const Vec3 heading = keys.direction("heading");
  Vec3 up;
  keys.read_direction("up", up);
  keys.read("angle_gain", settings.angle_gain, not_negative);
  keys.read("turn_rate_gain", settings.turn_rate_gain, not_negative);
  return sim::attitude_order(heading, up, settings);
}

const bool thrusters_added = add_order("stick", read_stick) && add_order("attitude", read_attitude);

}  // namespace
}  // namespace skua::io
