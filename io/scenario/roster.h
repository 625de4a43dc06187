#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "io/documents/names.h"
#include "sim/body.h"

namespace skua::io {

/// Every body of a scenario by name. It is complete before any key that names a body is read.
class Roster {
 public:
  struct Entry {
    sim::BodyIndex body;
    Table keys;
  };

  /// Reads what all bodies have: name, position, velocity, heading, radius, length, team and signature.
  Roster(Table& root, std::vector<sim::Body>& bodies);

  /// The tables of one kind of body, in the file's order.
  std::vector<Entry>& of_kind(sim::BodyKind kind) { return entries_[kind]; }

  /// Adds a body. Throws io::Error at `keys` if its name is taken or there are too many.
  sim::BodyIndex add(sim::Body body, const Table& keys, std::vector<sim::Body>& bodies);

  /// The body that a key names.
  sim::BodyIndex named_by(Table& keys, std::string_view key) const;
  /// The body called `name`. `keys` and `key` locate the error if there is none.
  [[nodiscard]] sim::BodyIndex named(const std::string& name, const Table& keys, std::string_view key) const;

 private:
  std::unordered_map<sim::BodyKind, std::vector<Entry>> entries_;
  Names names_{"body"};
};

}  // namespace skua::io
