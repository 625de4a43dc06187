// Writes a Value as TOML for people to edit. toml++ quotes the strings and fmt writes the numbers. The layout
// is chosen here, because toml++'s own would sort the keys and write 0.1 as 0.10000000000000001.
#include <utf8.h>

#include <algorithm>
#include <sstream>

#include "io/documents/toml_library.h"
#include "io/documents/value.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

std::string toml_string(std::string_view text) {
  const toml::value<std::string> node(utf8::replace_invalid(text));
  std::ostringstream out;
  out << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string toml_key(const std::string& key) {
  const bool is_bare =
      !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return is_bare ? key : toml_string(key);
}

bool is_table(const Value& value) { return value.kind == Value::Kind::table; }

std::string inline_toml(const Value& value) {
  if (value.kind == Value::Kind::text) return toml_string(value.text);
  if (value.kind == Value::Kind::number && value.text.empty()) return number_text(value.number);
  if (value.kind != Value::Kind::list && !is_table(value)) return to_json(value);
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    items.push_back((is_table(value) ? toml_key(value.keys[i]) + " = " : "") + inline_toml(value.items[i]));
  }
  return is_table(value) ? "{ " + joined(items) + " }" : "[" + joined(items) + "]";
}

std::string toml_section(const std::string& header, const Value& table) {
  std::string text = "\n" + header + "\n";
  for (std::size_t i = 0; i < table.items.size(); ++i) text += to_toml_line(table.keys[i], table.items[i]);
  return text;
}

}  // namespace

std::string to_toml_line(const std::string& key, const Value& value) {
  // A list of lists or tables that is longer than this, in bytes, gets a line for each item.
  constexpr std::size_t max_inline_width = 90;
  std::string text = inline_toml(value);
  if (text.size() > max_inline_width && value.kind == Value::Kind::list && !value.items[0].items.empty()) {
    text = "[\n";
    for (const Value& item : value.items) text += "  " + inline_toml(item) + ",\n";
    text += ']';
  }
  return toml_key(key) + " = " + text + '\n';
}

std::string to_toml(const Value& table) {
  std::string lines;
  std::string sections;
  for (std::size_t i = 0; i < table.items.size(); ++i) {
    const Value& value = table.items[i];
    const std::string key = toml_key(table.keys[i]);
    if (is_table(value)) {
      sections += toml_section("[" + key + "]", value);
    } else if (!value.items.empty() && std::all_of(value.items.begin(), value.items.end(), is_table)) {
      for (const Value& item : value.items) sections += toml_section("[[" + key + "]]", item);
    } else {
      lines += to_toml_line(table.keys[i], value);
    }
  }
  return lines + sections;
}

}  // namespace skua::io
