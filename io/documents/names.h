#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "io/documents/table.h"

namespace skua::io {

/// Maps the unique names of one kind of thing to indices, in the order that they were added.
class Names {
 public:
  /// `kind` is for errors: "body", "thruster".
  explicit Names(std::string kind) : kind_(std::move(kind)) {}

  /// Adds the table's `name`, or else `default_name`, and returns it.
  std::string read(Table& keys, std::string default_name);
  /// Adds a name, or fails at the table's `name`.
  void add(const std::string& name, const Table& keys);
  /// The index of a name, or a failure at the key that gave it.
  [[nodiscard]] std::size_t index_of(const std::string& name, const Table& keys, std::string_view key) const;

 private:
  std::string kind_;
  std::vector<std::string> in_order_;
  std::vector<int> lines_;
  std::unordered_map<std::string, std::size_t> indices_;
};

}  // namespace skua::io
