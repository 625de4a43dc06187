// Applies the differences between two documents to the old text, line by line. The result is parsed again,
// and is used only if it equals the new document.
#include <algorithm>
#include <cmath>

#include "io/text/error.h"
#include "io/text/text_file.h"
#include "io/text/words.h"
#include "tools/editing/editing.h"

namespace skua::tools {
namespace {

/// Deep equality, ignoring the order of keys.
bool is_same(const io::Value& a, const io::Value& b) {
  const bool same_number = a.number == b.number || (std::isnan(a.number) && std::isnan(b.number));
  if (a.kind != b.kind || !same_number || a.text != b.text || a.items.size() != b.items.size()) return false;
  for (std::size_t i = 0; i < a.items.size(); ++i) {
    const io::Value* other = a.kind == io::Value::Kind::table ? b.find(a.keys[i]) : &b.items[i];
    if (other == nullptr || !is_same(a.items[i], *other)) return false;
  }
  return true;
}

int last_line_of(const io::Value& value) {
  int last = value.line;
  for (const io::Value& item : value.items) last = std::max(last, last_line_of(item));
  return last;
}

/// The old lines, each of which may be replaced by any number of new ones.
class LineEditor {
 public:
  explicit LineEditor(const std::string& text) : old_(io::lines_of(text)), new_(old_.size() + 2) {
    for (std::size_t i = 0; i < old_.size(); ++i) new_[i + 1] = std::string(old_[i]) + "\n";
  }

  void change_root(const io::Value& before, const io::Value& after) {
    change_keys(before, after, 0);
    for (std::size_t i = 0; i < before.items.size(); ++i) {
      if (is_section(before.items[i]))
        change_sections(before.keys[i], before.items[i], after.find(before.keys[i]));
    }
  }

  [[nodiscard]] std::string text() const { return io::joined(new_, ""); }

 private:
  [[nodiscard]] std::string_view old_line(int line) const {
    return line >= 1 && static_cast<std::size_t>(line) <= old_.size() ? io::trimmed(old_[line - 1]) : "";
  }
  [[nodiscard]] bool is_section(const io::Value& value) const {
    return old_line(value.line).starts_with('[');
  }
  [[nodiscard]] int end_of(const io::Value& value) const {
    const int last = last_line_of(value);
    return old_line(last + 1).starts_with(']') ? last + 1 : last;
  }

  /// Takes out a value's lines, but for those that hold only a comment.
  void erase(const io::Value& value) {
    if (is_section(value)) {
      new_[value.line].clear();
      for (const io::Value& item : value.items) erase(item);
      return;
    }
    for (int line = value.line; line <= end_of(value); ++line) {
      if (!old_line(line).starts_with('#')) new_[line].clear();
    }
  }

  /// For a root key that is written as a [table] or as [[tables]].
  void change_sections(const std::string& key, const io::Value& old, const io::Value* updated) {
    if (updated == nullptr || updated->kind != old.kind) {
      erase(old);
      if (updated != nullptr) new_.back() += io::to_toml(io::Value::table({{key, *updated}}));
    } else if (old.kind == io::Value::Kind::table) {
      change_keys(old, *updated, old.line);
    } else {
      for (std::size_t k = 0; k < std::max(old.items.size(), updated->items.size()); ++k) {
        if (k >= updated->items.size()) {
          erase(old.items[k]);
        } else if (k >= old.items.size()) {
          new_.back() += io::to_toml(io::Value::table({{key, std::vector{updated->items[k]}}}));
        } else {
          change_keys(old.items[k], updated->items[k], old.items[k].line);
        }
      }
    }
  }

  /// A nested section that has changed becomes an inline value of its parent.
  void change_keys(const io::Value& before, const io::Value& after, int header_line) {
    int last = header_line;
    for (std::size_t i = 0; i < before.keys.size(); ++i) {
      const io::Value& old = before.items[i];
      if (is_section(old) && header_line == 0) continue;
      if (!is_section(old)) last = std::max(last, end_of(old));
      const io::Value* updated = after.find(before.keys[i]);
      if (updated != nullptr && is_same(old, *updated)) continue;
      erase(old);
      if (updated == nullptr) continue;
      new_[is_section(old) ? last : old.line] +=
          with_comment(io::to_toml_line(before.keys[i], *updated), old_line(old.line));
    }
    for (std::size_t i = 0; i < after.keys.size(); ++i) {
      if (before.find(after.keys[i]) != nullptr) continue;
      const std::string as_toml = io::to_toml(io::Value::table({{after.keys[i], after.items[i]}}));
      const bool new_section = header_line == 0 && as_toml.starts_with('\n');
      (new_section ? new_.back() : new_[last]) +=
          new_section ? as_toml : io::to_toml_line(after.keys[i], after.items[i]);
    }
  }

  /// Copies the comment at the end of the old line to the first of the new lines.
  static std::string with_comment(std::string lines, std::string_view old) {
    const std::size_t comment = old.find('#', std::min(old.find_last_of("\"'") + 1, old.size()));
    if (comment != std::string_view::npos)
      lines.insert(lines.find('\n'), "  " + std::string(old.substr(comment)));
    return lines;
  }

  std::vector<std::string_view> old_;
  std::vector<std::string> new_;  ///< By line number, with a slot before the first and after the last.
};

}  // namespace

std::string rewrite(const std::string& old_text, const io::Value& document) {
  try {
    LineEditor editor(old_text);
    editor.change_root(io::parse_toml(old_text, ""), document);
    if (is_same(io::parse_toml(editor.text(), ""), document)) return editor.text();
  } catch (const io::Error&) {
    // The edit broke the syntax. The whole document is written below, without its comments.
  }
  return io::to_toml(document);
}

}  // namespace skua::tools
