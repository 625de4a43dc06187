// Reads the keys of a table, with errors that name the file, line, key and cause.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/documents/value.h"
#include "io/text/error.h"
#include "io/text/limits.h"

namespace skua::io {

/// The numbers that a key takes, ends included.
struct Range {
  double low = -limits::magnitude;
  double high = limits::magnitude;
};
inline constexpr Range positive{1 / limits::magnitude};
inline constexpr Range not_negative{0};
inline constexpr Range share{0, 1};

template <typename Option>
using Choices = std::vector<std::pair<std::string, Option>>;

/// Typed access to a table in a Value, which must outlive it.
///
/// A function named after a type, such as `number`, throws io::Error if its key is missing. The `read`
/// functions leave the field unchanged if the key is missing, and return whether it was there. When done,
/// call `finish` on the root: it throws for any key that was never requested, there or in a table opened from
/// it.
class Table {
 public:
  /// `file` is empty for a request.
  Table(const Value& value, const std::string& file);

  bool has(std::string_view key) { return find(key) != nullptr; }

  double number(std::string_view key, Range range = {});
  /// Degrees in the file and in the range, radians in the result.
  double angle(std::string_view key, Range range = {}) { return degrees(number(key, range)); }
  int32_t whole(std::string_view key, Range range = not_negative);
  bool flag(std::string_view key);
  std::string text(std::string_view key);
  /// [x, y] or [x, y, z].
  Vec3 vector(std::string_view key);
  /// A non-zero vector, normalised.
  Vec3 direction(std::string_view key);
  /// [x, y], or [x, y, 0].
  Vec2 flat_vector(std::string_view key);
  std::vector<double> numbers(std::string_view key, Range range = {});
  std::vector<Vec3> vectors(std::string_view key);
  /// A list of lists, each of `min_count` to `max_count` numbers; short ones are filled with zeros.
  std::vector<std::vector<double>> rows(std::string_view key, std::size_t min_count, std::size_t max_count);
  /// The key's path, resolved relative to this file's folder.
  std::string path(std::string_view key);
  /// The decoded text of a file that the key names. It counts towards the limit on named files.
  std::string named_text(std::string_view key, const std::string& file);
  /// Counts the rows, keys or thrusters that came from such a file towards their limit.
  void count_named_entries(std::string_view key, std::size_t count);
  Table table(std::string_view key);
  /// A list of tables, or a lone table; empty when the key is absent.
  std::vector<Table> tables(std::string_view key, std::size_t max_count = limits::values);

  template <typename Option>
  Option choice(std::string_view key, const Choices<Option>& choices) {
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const auto& each : choices) words.push_back(each.first);
    return choices[choice_index(key, words)].second;
  }

  bool read(std::string_view key, double& field, Range range = {});
  bool read(std::string_view key, int32_t& field, Range range = not_negative);
  bool read(std::string_view key, uint64_t& seed);
  bool read(std::string_view key, bool& field);
  bool read(std::string_view key, std::string& field);
  bool read(std::string_view key, Vec2& field);
  bool read(std::string_view key, Vec3& field);
  bool read_angle(std::string_view key, double& field, Range range = {});
  /// Degrees per second in the file: a vector, or a number for a turn about z.
  bool read_angular_velocity(std::string_view key, Vec3& field);
  bool read_direction(std::string_view key, Vec3& field);
  std::optional<Table> optional_table(std::string_view key);

  template <typename Option>
  bool read(std::string_view key, Option& field, const Choices<Option>& choices) {
    if (has(key)) field = choice(key, choices);
    return has(key);
  }

  /// The key's raw value, or null. For keys that accept several types.
  const Value* find(std::string_view key);
  [[nodiscard]] const Value& value() const { return *value_; }

  /// The key's place, or the table's when the key is absent or empty.
  [[nodiscard]] Place place(std::string_view key = {}) const;
  /// The place of one entry of the key's list.
  [[nodiscard]] Place place(std::string_view key, std::size_t entry) const;
  [[noreturn]] void fail(std::string_view key, const std::string& cause) const;
  void finish() const;

 private:
  struct Document;
  struct KeyUsage;
  Table(std::shared_ptr<Document> document, const Value& value, std::string path);

  const Value& required(std::string_view key, Value::Kind kind);
  [[nodiscard]] double checked_number(const Value& value, std::string_view key, Range range) const;
  [[nodiscard]] Vec3 as_vector(const Value& value, std::string_view key) const;
  [[noreturn]] void fail_at(const Value& value, std::string_view key, const std::string& cause) const;
  std::size_t choice_index(std::string_view key, const std::vector<std::string>& words);

  std::shared_ptr<Document> document_;
  const Value* value_;
  KeyUsage* usage_;
};

/// The newest format that this release reads.
inline constexpr int format_version = 1;

/// Reads a file's optional `version`, and refuses a newer one. Call it before any other key.
void check_version(Table& root);

}  // namespace skua::io
