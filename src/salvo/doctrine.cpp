// How many torpedoes a target is worth: a base count from its size, scaled by its mobility and its threat.
#include <cmath>
#include <iterator>

#include "salvo/planning.h"

namespace skua::salvo_detail {
namespace {

/// More than any battle can load.
constexpr int32_t unlimited_count = 1 << 24;

double base_count(const SalvoTarget& target, const DoctrineTables& tables) {
  const auto size_class = std::count_if(std::begin(tables.displacements), std::end(tables.displacements),
                                        [&](double threshold) { return target.displacement >= threshold; });
  return tables.base_counts[size_class];
}

double mobility_of(const SalvoTarget& target, const DoctrineTables& tables) {
  return tables.type_mobility[static_cast<int32_t>(target.type)] *
         (target.engines_damaged ? tables.damaged_engines : 1) *
         (target.steering_damaged ? tables.damaged_steering : 1);
}

ThreatLevel random_threat(uint64_t seed, int32_t target) {
  constexpr uint64_t stream_spacing = 0x51ed270b;  // Arbitrary: it gives each target its own random stream.
  constexpr int32_t level_count = static_cast<int32_t>(ThreatLevel::very_high) + 1;
  Random random{seed + stream_spacing * (static_cast<uint64_t>(target) + 1)};
  return static_cast<ThreatLevel>(static_cast<int32_t>(level_count * random_share(random)));
}

/// To the nearest whole torpedo, and at least one.
int32_t round_count(double count) {
  return static_cast<int32_t>(std::clamp<double>(std::floor(count + 1.0 / 2), 1, unlimited_count));
}

}  // namespace

int32_t doctrine_limit(const Battle& battle, int32_t target, const SalvoSettings& settings) {
  if (settings.doctrine == Doctrine::none) return unlimited_count;
  const SalvoTarget& enemy = battle.targets[target];
  const DoctrineTables& tables = settings.tables;
  const bool easy = settings.doctrine == Doctrine::easy;

  double base = base_count(enemy, tables);
  if (!easy && enemy.buoyancy < tables.low_buoyancy) base *= enemy.buoyancy / tables.low_buoyancy;
  const ThreatLevel threat = easy ? random_threat(settings.seed, target) : enemy.threat;
  if (threat == ThreatLevel::minimal) return round_count(base);
  if (threat == ThreatLevel::very_high) return unlimited_count;
  const int32_t adjusted = round_count(base * mobility_of(enemy, tables));
  return threat == ThreatLevel::high ? 2 * adjusted : adjusted;
}

}  // namespace skua::salvo_detail
