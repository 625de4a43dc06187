#include "io/drawing/text_table.h"

#include <utf8.h>

#include <algorithm>

#include "io/text/words.h"

namespace skua::io {
namespace {

std::size_t character_count(const std::string& text) {
  return static_cast<std::size_t>(utf8::distance(text.begin(), text.end()));
}

}  // namespace

std::string text_table(const TextRows& rows) {
  struct Column {
    std::size_t width = 0;
    bool has_numbers = false;
  };
  std::vector<Column> columns;
  for (const auto& row : rows) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      columns[i].width = std::max(columns[i].width, character_count(printable(row[i])));
      if (&row != rows.data() && row[i].find_first_of("0123456789") == 0) columns[i].has_numbers = true;
    }
  }
  std::string table;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = printable(row[i]);
      const std::string padding(columns[i].width - character_count(cell), ' ');
      line += (columns[i].has_numbers ? padding + cell : cell + padding) + "  ";
    }
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace skua::io
