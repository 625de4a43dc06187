#include "io/ships/order.h"
#include "sim/ships/manual_order.h"

namespace skua::io {
namespace {

sim::Order read_manual(const OrderKeys& given) {
  Table& keys = given.keys;
  sim::ManualControls controls;
  keys.read("turn", controls.turn, {-1, 1});
  keys.read("throttle", controls.throttle, {-1, 1});
  keys.read("fire", controls.fire);
  if (given.ship.craft.turn_rate == 0) keys.fail("kind", "needs the ship to have a turn_rate");
  if (controls.fire && !given.ship.gun) keys.fail("fire", "needs the ship to have a gun");
  return sim::manual_order(controls);
}

const bool manual_added = add_order("manual", read_manual);

}  // namespace
}  // namespace skua::io
