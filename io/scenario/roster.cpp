#include "io/scenario/roster.h"

namespace skua::io {
namespace {

sim::Body read_body(Table& keys, sim::BodyKind kind, std::size_t ordinal) {
  sim::Body body{.name = sim::kind_name(kind) + std::to_string(ordinal), .kind = kind};
  keys.read("name", body.name);
  keys.read("position", body.position);
  if (kind != sim::BodyKind::projectile) keys.read("velocity", body.velocity);
  keys.read_direction("heading", body.heading);
  keys.read("radius", body.radius, not_negative);
  keys.read("length", body.length, not_negative);
  keys.read("team", body.team);
  keys.read("signature", body.signature, not_negative);
  return body;
}

}  // namespace

Roster::Roster(Table& root, std::vector<sim::Body>& bodies) {
  using Kind = sim::BodyKind;
  for (const Kind kind :
       {Kind::target, Kind::decoy, Kind::obstacle, Kind::planet, Kind::ship, Kind::projectile}) {
    for (Table& keys : root.tables(sim::kind_name(kind))) {
      entries_[kind].push_back({add(read_body(keys, kind, entries_[kind].size() + 1), keys, bodies), keys});
    }
  }
}

sim::BodyIndex Roster::add(sim::Body body, const Table& keys, std::vector<sim::Body>& bodies) {
  if (bodies.size() >= limits::bodies)
    keys.fail({}, "the scenario is " + limits::over(limits::bodies, "bodies"));
  names_.add(body.name, keys);
  bodies.push_back(std::move(body));
  return bodies.size() - 1;
}

sim::BodyIndex Roster::named_by(Table& keys, std::string_view key) const {
  return named(keys.text(key), keys, key);
}

sim::BodyIndex Roster::named(const std::string& name, const Table& keys, std::string_view key) const {
  return names_.index_of(name, keys, key);
}

}  // namespace skua::io
