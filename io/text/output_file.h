#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace skua::io {

/// Writes beside a file and takes its place only on commit(), so that a failure leaves the old one whole.
/// A pipe or device is written directly.
class OutputFile {
 public:
  explicit OutputFile(std::string file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);

  /// Finishes writing, which is where a full disk shows. Close every output before committing the first.
  void close();
  void commit();

 private:
  [[noreturn]] void fail() const;
  void forget_draft();

  std::string name_;
  std::string destination_;
  std::string draft_;
  std::FILE* stream_ = nullptr;
};

/// Deletes the drafts of all open outputs. Safe in a signal handler.
void discard_drafts();

}  // namespace skua::io
