// Parses TOML with toml++, and copies its tree into a Value.
#include <utf8.h>

#include <algorithm>

#include "io/documents/toml_library.h"
#include "io/documents/toml_limits.h"
#include "io/documents/value.h"
#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/text_file.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

// In toml++ 3.3 and 3.4 the test for white space has undefined behaviour for most other characters from
// U+00A1 to U+FEFE, which a file reaches with a mistake such as `é = 1`. The parser therefore sees those
// characters moved to plane 13, where Unicode assigns nothing, and its results are moved back.
constexpr char32_t basic_plane = 0;
constexpr char32_t unassigned_plane = 0xd0000;

bool needs_masking(char32_t c) {
  const bool may_be_space = c == 0x1680 || c == 0x180e || (c >= 0x2000 && c <= 0x2060) || c == 0x3000;
  return c >= 0xa1 && c <= 0xfefe && !may_be_space;
}

std::string move_characters(std::string_view text, char32_t from_plane, char32_t to_plane) {
  std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
  for (char32_t& c : characters) {
    if (c >= from_plane && needs_masking(c - from_plane)) c = c - from_plane + to_plane;
  }
  return utf8::utf32to8(characters);
}

std::string masked(std::string_view text) { return move_characters(text, basic_plane, unassigned_plane); }
std::string unmasked(std::string_view text) { return move_characters(text, unassigned_plane, basic_plane); }

int line_of(const toml::source_region& source) { return static_cast<int>(source.begin.line); }

/// toml++ sorts a table by key. This gives its entries in the order of the file.
auto entries_in_file_order(const toml::table& table) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, item] : table) entries.emplace_back(&key, &item);
  std::stable_sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) {
    return a.first->source().begin < b.first->source().begin;
  });
  return entries;
}

Value from_toml(const toml::node& node, const std::string& file, int depth) {
  const int line = line_of(node.source());
  if (depth > limits::nesting) throw Error({file, line}, limits::too_deep());
  Value value;
  if (const toml::table* table = node.as_table()) {
    value = Value::table();
    value.keys.reserve(table->size());
    value.items.reserve(table->size());
    for (const auto& [key, item] : entries_in_file_order(*table)) {
      value.keys.push_back(unmasked(key->str()));
      value.push(from_toml(*item, file, depth + 1));
    }
  } else if (const toml::array* array = node.as_array()) {
    value = Value::list();
    value.items.reserve(array->size());
    for (const toml::node& item : *array) value.push(from_toml(item, file, depth + 1));
  } else if (node.is_boolean()) {
    value = node.as_boolean()->get();
  } else if (node.is_integer()) {
    value = node.as_integer()->get();
  } else if (node.is_floating_point()) {
    value = node.as_floating_point()->get();
  } else if (node.is_string()) {
    value = unmasked(node.as_string()->get());
  } else {
    throw Error({file, line}, "no key takes a date or a time of day");
  }
  value.line = line;
  return value;
}

/// The parser's error, with the key on that line and a hint for the usual causes.
Error syntax_error(const toml::parse_error& error, std::string_view text, const std::string& file) {
  const int line = line_of(error.source());
  std::string cause = unmasked(error.description());
  if (cause.find("nested value depth") != std::string::npos) return {{file, line}, limits::too_deep()};

  const auto lines = lines_of(text);
  const auto index = static_cast<std::size_t>(line - 1);
  const std::string_view source = index < lines.size() ? lines[index] : "";
  const std::size_t equals = source.find('=');
  const std::string key(equals < limits::name_bytes ? trimmed(source.substr(0, equals)) : "");
  if (source.find("\u201c") != std::string_view::npos) cause += "; use straight quotes";
  if (source.find("\u00a0") != std::string_view::npos) cause += "; the line holds a no-break space";
  if (source.find('\\') != std::string_view::npos) cause += "; write a path with / or in 'single quotes'";
  return {{file, line, key}, cause};
}

}  // namespace

Value parse_toml(std::string_view text, const std::string& file) {
  check_toml_limits(text, file);
  try {
    return from_toml(toml::parse(masked(text)), file, 0);
  } catch (const toml::parse_error& error) {
    throw syntax_error(error, text, file);
  }
}

}  // namespace skua::io
