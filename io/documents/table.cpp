#include "io/documents/table.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <filesystem>
#include <set>
#include <unordered_map>

#include "io/text/text_file.h"
#include "io/text/words.h"
#include "skua/vector.h"

namespace skua::io {

/// The keys that readers have requested from one table. `finish` reports all others as unknown.
struct Table::KeyUsage {
  const Value* value;
  std::string path;
  std::vector<const std::string*> requested;

  [[nodiscard]] std::string full_key(std::string_view key) const {
    return path + (path.empty() || key.empty() ? "" : ".") + std::string(key);
  }
  [[nodiscard]] bool was_requested(std::string_view key) const {
    return std::any_of(requested.begin(), requested.end(),
                       [&](const std::string* each) { return *each == key; });
  }
};

/// State shared by all the tables of one document.
struct Table::Document {
  std::string file;
  std::deque<KeyUsage> in_order;
  std::unordered_map<const Value*, KeyUsage*> by_value;
  std::set<std::string> interned_keys;  ///< What KeyUsage::requested points to.
  std::size_t named_bytes = 0;
  std::size_t named_entries = 0;
};

namespace {

std::string kind_name(Value::Kind kind) {
  constexpr const char* words[] = {"null",           "true or false", "a number",
                                   "text in quotes", "a list",        "a table"};
  return words[static_cast<int>(kind)];
}

std::string wrong_kind(const std::string& wanted, const Value& found) {
  const bool is_text = found.kind == Value::Kind::text;
  return "must be " + wanted + ", not " +
         (is_text ? "the text " + in_quotes(found.text) : kind_name(found.kind));
}

std::string describe_range(Range range, double number) {
  if (!(std::fabs(number) <= limits::magnitude))
    return "a number no larger than " + number_text(limits::magnitude);
  const bool above_zero = range.low == positive.low;
  const std::string low = above_zero ? "more than 0" : "at least " + number_text(range.low);
  const std::string high = "at most " + number_text(range.high);
  if (range.high >= limits::magnitude)
    return above_zero && number > 0 ? "at least " + number_text(range.low) : low;
  return range.low <= -limits::magnitude ? high : low + " and " + high;
}

template <typename Field, typename Reader>
bool assign_if(bool present, Field& field, const Reader& reader) {
  if (present) field = reader();
  return present;
}

}  // namespace

Table::Table(const Value& value, const std::string& file)
    : Table(std::make_shared<Document>(Document{file}), value, "") {}

Table::Table(std::shared_ptr<Document> document, const Value& value, std::string path)
    : document_(std::move(document)), value_(&value) {
  KeyUsage*& usage = document_->by_value[&value];
  if (usage == nullptr) usage = &document_->in_order.emplace_back(KeyUsage{&value, std::move(path)});
  usage_ = usage;
  if (value.kind != Value::Kind::table) fail({}, wrong_kind("a table of keys", value));
}

const Value* Table::find(std::string_view key) {
  if (!usage_->was_requested(key))
    usage_->requested.push_back(&*document_->interned_keys.insert(std::string(key)).first);
  const Value* found = value_->find(key);
  return found != nullptr && found->kind != Value::Kind::null ? found : nullptr;
}

Place Table::place(std::string_view key) const {
  const Value* found = value_->find(key);
  return {document_->file, (found != nullptr && found->line > 0 ? found : value_)->line,
          usage_->full_key(key)};
}

Place Table::place(std::string_view key, std::size_t entry) const {
  return {document_->file, value_->find(key)->items[entry].line, usage_->full_key(key)};
}

void Table::fail(std::string_view key, const std::string& cause) const { throw Error(place(key), cause); }

void Table::fail_at(const Value& value, std::string_view key, const std::string& cause) const {
  Place where = place(key);
  if (value.line > 0) where.line = value.line;
  throw Error(where, cause);
}

const Value& Table::required(std::string_view key, Value::Kind kind) {
  if (const Value* found = find(key)) {
    if (found->kind != kind) fail(key, wrong_kind(kind_name(kind), *found));
    return *found;
  }
  std::vector<std::string> unrequested;
  for (const std::string& present : value_->keys) {
    if (!usage_->was_requested(present)) unrequested.push_back(present);
  }
  if (const auto misspelt = nearest_word(key, unrequested)) {
    fail(*misspelt, "did you mean " + in_quotes(key) + "? That key is missing");
  }
  fail(key, "is missing");
}

double Table::checked_number(const Value& value, std::string_view key, Range range) const {
  if (value.kind != Value::Kind::number) fail_at(value, key, wrong_kind("a number", value));
  if (!(value.number >= range.low && value.number <= range.high)) {
    fail_at(value, key,
            "must be " + describe_range(range, value.number) + ", not " + number_text(value.number));
  }
  return value.number;
}

Vec3 Table::as_vector(const Value& value, std::string_view key) const {
  const auto& parts = value.items;
  if (value.kind != Value::Kind::list || parts.size() < 2 || parts.size() > 3) {
    fail_at(value, key, "must be [x, y] or [x, y, z]");
  }
  return {checked_number(parts[0], key, {}), checked_number(parts[1], key, {}),
          parts.size() > 2 ? checked_number(parts[2], key, {}) : 0};
}

double Table::number(std::string_view key, Range range) {
  return checked_number(required(key, Value::Kind::number), key, range);
}

int32_t Table::whole(std::string_view key, Range range) {
  const double result =
      number(key, {std::max<double>(range.low, -INT32_MAX), std::min<double>(range.high, INT32_MAX)});
  if (result != std::floor(result)) fail(key, "must be a whole number, not " + number_text(result));
  return static_cast<int32_t>(result);
}

bool Table::flag(std::string_view key) { return required(key, Value::Kind::boolean).number != 0; }

std::string Table::text(std::string_view key) { return required(key, Value::Kind::text).text; }

Vec3 Table::vector(std::string_view key) {
  return as_vector(has(key) ? *find(key) : required(key, Value::Kind::list), key);
}

Vec3 Table::direction(std::string_view key) {
  const Vec3 result = unit(vector(key));
  if (result == Vec3{}) fail(key, "must have a direction, and cannot be all zeros");
  return result;
}

Vec2 Table::flat_vector(std::string_view key) {
  const Vec3 result = vector(key);
  if (result.z != 0) fail(key, "must be flat: [x, y]");
  return vec2(result);
}

std::vector<double> Table::numbers(std::string_view key, Range range) {
  std::vector<double> result;
  for (const Value& item : required(key, Value::Kind::list).items)
    result.push_back(checked_number(item, key, range));
  return result;
}

std::vector<Vec3> Table::vectors(std::string_view key) {
  std::vector<Vec3> result;
  for (const Value& item : required(key, Value::Kind::list).items) result.push_back(as_vector(item, key));
  return result;
}

std::vector<std::vector<double>> Table::rows(std::string_view key, std::size_t min_count,
                                             std::size_t max_count) {
  std::vector<std::vector<double>> result;
  for (const Value& row : required(key, Value::Kind::list).items) {
    if (row.kind != Value::Kind::list || row.items.size() < min_count || row.items.size() > max_count) {
      const std::string count =
          std::to_string(min_count) + (max_count > min_count ? " to " + std::to_string(max_count) : "");
      fail_at(row, key, "each entry must be a list of " + count + " numbers");
    }
    auto& numbers = result.emplace_back(max_count, 0.0);
    for (std::size_t i = 0; i < row.items.size(); ++i) numbers[i] = checked_number(row.items[i], key, {});
  }
  return result;
}

std::string Table::path(std::string_view key) { return path_beside(document_->file, text(key)); }

std::string Table::named_text(std::string_view key, const std::string& file) {
  // A pipe or a device may never end, and standard input holds the next request.
  std::error_code ignored;
  if (std::filesystem::is_other(file, ignored)) fail(key, file + ": is not a plain file");
  std::string text;
  try {
    text = read_text_file(file);
  } catch (const Error& error) {
    if (error.place().line > 0) throw;
    fail(key, error.what());
  }
  document_->named_bytes += text.size();
  if (document_->named_bytes > limits::named_bytes)
    fail(key, "the files named so far are " + limits::over_bytes(limits::named_bytes));
  return text;
}

void Table::count_named_entries(std::string_view key, std::size_t count) {
  document_->named_entries += count;
  if (document_->named_entries > limits::named_entries)
    fail(key,
         "the files named so far are " + limits::over(limits::named_entries, "rows, keys and thrusters"));
}

Table Table::table(std::string_view key) {
  return {document_, required(key, Value::Kind::table), usage_->full_key(key)};
}

std::optional<Table> Table::optional_table(std::string_view key) {
  return has(key) ? std::optional(table(key)) : std::nullopt;
}

std::vector<Table> Table::tables(std::string_view key, std::size_t max_count) {
  const Value* found = find(key);
  if (found == nullptr) return {};
  if (found->kind == Value::Kind::table) return {table(key)};
  if (found->items.size() > max_count) fail(key, "is " + limits::over(max_count, "entries"));
  std::vector<Table> result;
  for (const Value& item : required(key, Value::Kind::list).items) {
    // Without a line number, as in a request, errors need the index to identify the entry.
    const std::string index = item.line > 0 ? "" : "[" + std::to_string(result.size()) + "]";
    result.push_back({document_, item, usage_->full_key(key) + index});
  }
  return result;
}

std::size_t Table::choice_index(std::string_view key, const std::vector<std::string>& words) {
  const std::string word = text(key);
  const auto found = std::find(words.begin(), words.end(), word);
  if (found == words.end()) fail(key, in_quotes(word) + " is not known" + suggestion(word, words));
  return static_cast<std::size_t>(found - words.begin());
}

bool Table::read(std::string_view key, double& field, Range range) {
  return assign_if(has(key), field, [&] { return number(key, range); });
}

bool Table::read(std::string_view key, int32_t& field, Range range) {
  return assign_if(has(key), field, [&] { return whole(key, range); });
}

bool Table::read(std::string_view key, uint64_t& seed) {
  return assign_if(has(key), seed, [&] {
    const double result = number(key, {-max_exact_integer, max_exact_integer});
    if (result != std::floor(result)) fail(key, "must be a whole number, not " + number_text(result));
    return static_cast<uint64_t>(static_cast<int64_t>(result));
  });
}

bool Table::read(std::string_view key, bool& field) {
  return assign_if(has(key), field, [&] { return flag(key); });
}

bool Table::read(std::string_view key, std::string& field) {
  return assign_if(has(key), field, [&] { return text(key); });
}

bool Table::read(std::string_view key, Vec2& field) {
  return assign_if(has(key), field, [&] { return flat_vector(key); });
}

bool Table::read(std::string_view key, Vec3& field) {
  return assign_if(has(key), field, [&] { return vector(key); });
}

bool Table::read_angle(std::string_view key, double& field, Range range) {
  return assign_if(has(key), field, [&] { return angle(key, range); });
}

bool Table::read_angular_velocity(std::string_view key, Vec3& field) {
  const Value* given = find(key);
  if (given == nullptr) return false;
  field = (given->kind == Value::Kind::number ? Vec3{0, 0, number(key)} : vector(key)) * degrees(1);
  return true;
}

bool Table::read_direction(std::string_view key, Vec3& field) {
  return assign_if(has(key), field, [&] { return direction(key); });
}

void Table::finish() const {
  for (const KeyUsage& usage : document_->in_order) {
    for (std::size_t i = 0; i < usage.value->keys.size(); ++i) {
      const std::string& key = usage.value->keys[i];
      if (usage.was_requested(key)) continue;
      std::vector<std::string> known;
      known.reserve(usage.requested.size());
      for (const std::string* each : usage.requested) known.push_back(*each);
      throw Error(
          {document_->file, usage.value->items[i].line, usage.full_key(key.substr(0, limits::name_bytes))},
          "unknown key" + suggestion(key, known));
    }
  }
}

void check_version(Table& root) {
  int32_t version = format_version;
  root.read("version", version, {1});
  if (version > format_version) {
    root.fail("version", "the file is of version " + std::to_string(version) +
                             " and this Skua reads up to version " + std::to_string(format_version) +
                             "; use a newer Skua");
  }
}

}  // namespace skua::io
