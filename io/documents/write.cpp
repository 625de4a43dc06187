#include <algorithm>
#include <cmath>

#include "io/documents/value.h"
#include "io/text/words.h"

namespace skua::io {
namespace {

/// JSON and TOML quote text alike.
void append_quoted(std::string_view text, std::string& out) {
  constexpr std::string_view hex = "0123456789abcdef";
  out += '"';
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = character_bytes(text);
    if (lead == '"' || lead == '\\') out += '\\';
    if (lead < 0x20 || lead == 0x7f) {
      out.append("\\u00").append(1, hex[lead / 16U]).append(1, hex[lead % 16U]);
    } else {
      out += size == 0 ? "\ufffd" : text.substr(0, size);
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  out += '"';
}

void append_toml_key(const std::string& key, std::string& out) {
  if (!key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos) {
    out += key;
  } else {
    append_quoted(key, out);
  }
}

enum class Syntax { json, toml };

void append_inline(const Value& value, Syntax syntax, std::string& out);

void append_items(const Value& value, Syntax syntax, std::string& out) {
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (i > 0) out += ", ";
    if (value.kind == Value::Kind::table) {
      syntax == Syntax::toml ? append_toml_key(value.keys[i], out) : append_quoted(value.keys[i], out);
      out += syntax == Syntax::toml ? " = " : ": ";
    }
    append_inline(value.items[i], syntax, out);
  }
}

void append_inline(const Value& value, Syntax syntax, std::string& out) {
  switch (value.kind) {
    case Value::Kind::nothing:
      out += "null";
      break;
    case Value::Kind::flag:
      out += value.number != 0 ? "true" : "false";
      break;
    case Value::Kind::number:
      if (!value.text.empty()) {
        out += value.text;
      } else {
        out += std::isfinite(value.number) || syntax == Syntax::toml ? number_text(value.number) : "null";
      }
      break;
    case Value::Kind::text:
      append_quoted(value.text, out);
      break;
    case Value::Kind::list:
      append_items(value, syntax, out += '[');
      out += ']';
      break;
    case Value::Kind::table:
      append_items(value, syntax, out += syntax == Syntax::toml ? "{ " : "{");
      out += syntax == Syntax::toml ? " }" : "}";
      break;
  }
}

bool is_table(const Value& value) { return value.kind == Value::Kind::table; }

void append_toml_line(const std::string& key, const Value& value, std::string& out) {
  constexpr std::size_t widest = 90;
  append_toml_key(key, out);
  std::string text;
  append_inline(value, Syntax::toml, text);
  if (text.size() > widest && value.kind == Value::Kind::list && !value.items[0].items.empty()) {
    text = "[\n";
    for (const Value& item : value.items) {
      append_inline(item, Syntax::toml, text += "  ");
      text += ",\n";
    }
    text += ']';
  }
  out += " = " + text + '\n';
}

void append_toml_section(const std::string& key, const Value& table, bool in_list, std::string& out) {
  append_toml_key(key, out += in_list ? "\n[[" : "\n[");
  out += in_list ? "]]\n" : "]\n";
  for (std::size_t i = 0; i < table.items.size(); ++i) append_toml_line(table.keys[i], table.items[i], out);
}

}  // namespace

std::string to_json(const Value& value) {
  std::string out;
  append_inline(value, Syntax::json, out);
  return out;
}

std::string to_toml_line(const std::string& key, const Value& value) {
  std::string out;
  append_toml_line(key, value, out);
  return out;
}

std::string to_toml(const Value& table) {
  std::string lines;
  std::string sections;
  for (std::size_t i = 0; i < table.items.size(); ++i) {
    const Value& value = table.items[i];
    if (is_table(value)) {
      append_toml_section(table.keys[i], value, false, sections);
    } else if (!value.items.empty() && std::all_of(value.items.begin(), value.items.end(), is_table)) {
      for (const Value& item : value.items) append_toml_section(table.keys[i], item, true, sections);
    } else {
      append_toml_line(table.keys[i], value, lines);
    }
  }
  return lines + sections;
}

}  // namespace skua::io
