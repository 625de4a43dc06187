// Tells the user, on standard error, how long a command has still to run.
#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <utility>

#include "tools/progress.h"

namespace skua::cli {

/// On a terminal it is a bar, which is erased when done. Elsewhere it is a few lines, and only for a long
/// job.
class ProgressBar {
 public:
  /// `advice` says how to make the job shorter.
  explicit ProgressBar(std::string advice) : advice_(std::move(advice)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(double share_done) {
    constexpr double seconds_between_draws = 0.1;
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    if (elapsed < last_draw_ + seconds_between_draws) return;
    last_draw_ = elapsed;
    if (const auto notice = countdown_.notice(elapsed, share_done, advice_)) {
      erase();
      std::fprintf(stderr, "%s\n", notice->c_str());
    }
    if (!is_terminal_) return;
    const std::string filled(static_cast<std::size_t>(share_done * bar_width), '#');
    const std::string left = tools::Countdown::time_left(elapsed, share_done).value_or("");
    std::fprintf(stderr, "\r[%-*s] %3.0f%% %-*s", bar_width, filled.c_str(), share_done * 100, words_width,
                 left.c_str());
    is_drawn_ = true;
  }

  /// A line above the bar, and so only on a terminal.
  void mention(const std::string& line) {
    erase();
    if (is_terminal_) std::fprintf(stderr, "%s\n", line.c_str());
  }

  /// It must not outlive the bar.
  std::function<void(double)> reporter() {
    return [this](double share_done) { show(share_done); };
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int bar_width = 40;
  static constexpr int words_width = 26;

  void erase() {
    if (std::exchange(is_drawn_, false)) std::fprintf(stderr, "\r%*s\r", bar_width + 8 + words_width, "");
  }

  std::string advice_;
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
  bool is_drawn_ = false;
  Clock::time_point start_ = Clock::now();
  double last_draw_ = 0;
  tools::Countdown countdown_;
};

}  // namespace skua::cli
