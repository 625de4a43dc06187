// The document tree that TOML and JSON are parsed into and written from.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "skua/math.h"

namespace skua::io {

/// A double holds every whole number up to this one.
inline constexpr double max_exact_integer = 0x1p53;

struct Value {
  enum class Kind { null, boolean, number, text, list, table };

  Kind kind = Kind::null;
  int line = 0;                   ///< Its line in the file, or 0.
  double number = 0;              ///< A boolean is 0 or 1.
  std::string text;               ///< Also the digits of an integer too large for a double.
  std::vector<Value> items;       ///< Of a list or a table.
  std::vector<std::string> keys;  ///< A table's, one for each item, in the order written.

  Value() = default;
  template <std::integral Integer>
  Value(Integer integer)
      : kind(std::same_as<Integer, bool> ? Kind::boolean : Kind::number), number(integer) {}
  Value(double real) : kind(Kind::number), number(real) {}
  Value(std::string string) : kind(Kind::text), text(std::move(string)) {}
  Value(const char* string) : Value(std::string(string)) {}
  Value(Status status) : Value(status_name(status)) {}
  Value(Vec2 v) : kind(Kind::list), items{v.x, v.y} {}
  Value(Vec3 v) : kind(Kind::list), items{v.x, v.y, v.z} {}
  template <typename Item>
  Value(const std::vector<Item>& all) : kind(Kind::list), items(all.begin(), all.end()) {}

  static Value list() { return std::vector<Value>{}; }
  static Value table(std::initializer_list<std::pair<std::string, Value>> entries = {});

  /// A table's item, or null.
  [[nodiscard]] const Value* find(std::string_view key) const;
  Value* find(std::string_view key);

  /// Adds or replaces a table's item, and returns it.
  Value& set(std::string_view key, Value item);
  void erase(std::string_view key);
  void push(Value item) { items.push_back(std::move(item)); }
};

/// Each parser takes decoded text, and the file's name for errors.
Value parse_toml(std::string_view text, const std::string& file);
Value parse_json(std::string_view text, const std::string& file);

/// TOML, or JSON when the text opens with a brace or with a JSON comment.
Value parse_document(std::string_view text, const std::string& file);
Value read_document(const std::string& file);

/// One line of JSON whose numbers read back exactly.
std::string to_json(const Value& value);

/// A table as a TOML file.
std::string to_toml(const Value& table);

/// One key and its value, never as a section.
std::string to_toml_line(const std::string& key, const Value& value);

}  // namespace skua::io
