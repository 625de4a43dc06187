// Reads text files in the encodings that editors and spreadsheets save.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skua::io {

/// Converts UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark and with any line endings, to
/// UTF-8 with "\n". `file` is only used in errors.
std::string decode_text(std::string_view bytes, const std::string& file);

/// Reads and decodes a whole file. Throws io::Error if it is unreadable, too large or empty.
std::string read_text_file(const std::string& file);

/// Resolves `path` relative to the folder of `file`. Backslashes count as slashes.
std::string path_beside(const std::string& file, const std::string& path);

/// The file's extension in lower case, with its dot.
std::string extension_of(const std::string& file);

/// The lines of decoded text; the first is line 1.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace skua::io
