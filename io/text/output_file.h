#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace skua::io {

/// Replaces a file atomically: writes a temporary file beside it, and renames that on commit().
/// A pipe or device is written directly.
class OutputFile {
 public:
  explicit OutputFile(std::string file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);

  /// Finishes writing, and throws if the disk is full. Close every output before committing the first.
  void close();
  void commit();

 private:
  [[noreturn]] void fail() const;
  void forget_temporary();

  std::string name_;
  std::string destination_;
  std::string temporary_;
  std::FILE* stream_ = nullptr;
};

/// Deletes the temporary files of all open outputs. Safe in a signal handler.
void remove_temporary_files();

}  // namespace skua::io
