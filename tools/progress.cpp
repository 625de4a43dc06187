#include "tools/progress.h"

#include <cmath>
#include <utility>

namespace skua::tools {
namespace {

/// Sooner than this, the time to start up would weigh too much in an estimate.
constexpr double min_seconds_to_estimate = 1;

double seconds_left(double elapsed, double share_done) {
  return elapsed >= min_seconds_to_estimate && share_done > 0 ? elapsed * (1 - share_done) / share_done : 0;
}

/// In the largest unit that gives 2 or more.
std::string rough_duration(double seconds) {
  for (const auto& [unit, name] : {std::pair{86400.0, " days"}, {3600.0, " hours"}, {60.0, " minutes"}}) {
    if (seconds >= 1.5 * unit) return "about " + std::to_string(std::llround(seconds / unit)) + name;
  }
  return "about " + std::to_string(std::llround(seconds)) + " seconds";
}

}  // namespace

Progress::Progress(std::function<void(double)> report, double expected_total)
    : report_(std::move(report)), total_(expected_total) {}

void Progress::begin_part(double expected) {
  total_ -= part_left_;
  part_ = part_left_ = expected;
}

void Progress::add(double work) {
  constexpr double overrun_share = 0.25;  // Of the part: how much more an overrun is expected to take.
  if (!report_) return;
  const std::scoped_lock lock(mutex_);
  done_ += work;
  part_left_ -= work;
  if (part_left_ < 0) {
    total_ += part_ * overrun_share - part_left_;
    part_left_ = part_ * overrun_share;
  }
  report_(std::fmin(done_ / total_, 1));
}

std::optional<std::string> Countdown::time_left(double elapsed, double share_done) {
  const double left = seconds_left(elapsed, share_done);
  return left >= 2 ? std::optional(rough_duration(left) + " left") : std::nullopt;
}

std::optional<std::string> Countdown::notice(double elapsed, double share_done, const std::string& advice) {
  constexpr double long_job = 60;
  constexpr double very_long_job = 600;
  constexpr double share_between_notices = 0.1;
  const double left = seconds_left(elapsed, share_done);
  if (left >= very_long_job && !std::exchange(has_advised_, true)) {
    last_notice_share_ = share_done;
    return "This will take " + rough_duration(left) + ". Ctrl+C stops it; " + advice + ".";
  }
  const bool is_due =
      last_notice_share_ ? share_done >= *last_notice_share_ + share_between_notices : left >= long_job;
  const std::optional<std::string> words = is_due ? time_left(elapsed, share_done) : std::nullopt;
  if (!words) return std::nullopt;
  last_notice_share_ = share_done;
  return std::to_string(static_cast<int>(share_done * 100)) + "% done, " + *words;
}

}  // namespace skua::tools
