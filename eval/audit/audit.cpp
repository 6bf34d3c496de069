#include "alphapo/eval/audit.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/audit/blunders.h"
#include "alphapo/eval/audit/probes.h"
#include "alphapo/poker/games.h"

namespace alphapo {
namespace {

// The chances that a sound bot fails, which add up to 5%.
constexpr double false_alarm_of_blunders = 0.01;
constexpr double false_alarm_of_probes = 0.04;

constexpr std::int64_t default_situations = 1000;
constexpr std::int64_t default_probe_hands = 6000;
constexpr std::int64_t default_response_hands = 2000;
constexpr std::int64_t fewer_for_slow_bots = 100;

/// The settings with every count filled in.
AuditSettings with_defaults(AuditSettings settings, const AuditTable& table, std::vector<std::string>& notes) {
  const bool is_slow = table.player.make()->traits().slow_from_street < table.rules.street_count();
  if (is_slow && !(settings.situations && settings.hands && settings.response_hands)) {
    notes.push_back(fmt::format("{} thinks for long, so by default it gets {} times fewer situations and hands.",
                                table.player.name, fewer_for_slow_bots));
  }
  const auto fill_in = [&](std::optional<std::int64_t>& count, std::int64_t usual) {
    if (!count) count = is_slow ? usual / fewer_for_slow_bots : usual;
    if (*count < 0) fail("an audit cannot take {} situations or hands", *count);
  };
  fill_in(settings.situations, default_situations);
  fill_in(settings.hands, default_probe_hands);
  fill_in(settings.response_hands, default_response_hands);
  return settings;
}

void look_for_blunders(const std::vector<AuditTable>& tables, const AuditSettings& settings, const Execution& execution,
                       Audit& result) {
  const std::size_t comparisons = tables.size() * blunder_kinds().size();
  const double false_alarm = false_alarm_of_blunders / static_cast<double>(comparisons);
  std::size_t done = 0;
  for (const BlunderKind& kind : blunder_kinds()) {
    for (std::size_t table = 0; table < tables.size(); ++table, ++done) {
      const std::uint64_t seed = Rng(settings.seed, done).next();
      const Execution part = part_of(execution, "blunders", done, comparisons);
      BlunderRate rate = measure_blunder(kind, tables[table], *settings.situations, false_alarm, seed, part);
      rate.table = table;
      if (rate.tried > 0) result.blunders.push_back(std::move(rate));
    }
  }
}

std::size_t table_for_response(const std::vector<AuditTable>& tables) {
  const auto distance = [](const AuditTable& table) {
    return std::abs(std::log(static_cast<double>(table.rules.stack(0)) / table.rules.big_blind() / default_stack));
  };
  return std::ranges::min_element(tables, {}, distance) - tables.begin();
}

void respond_locally(const std::vector<AuditTable>& tables, const AuditSettings& settings, const Execution& execution,
                     Audit& result) {
  result.response_table = table_for_response(tables);
  const AuditTable& table = tables[result.response_table];
  try {
    local_best_response(table.player, table.rules);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& refusal) {
    result.notes.push_back(fmt::format("The local best response was skipped: {}.", refusal.what()));
    return;
  }
  const MatchSettings match{.rules = table.rules, .hands = *settings.response_hands, .seed = settings.seed};
  LocalResponseResult response = measure_local_response(table.player, match, 0, part_of(execution, "responding", 0, 1));
  result.failure = response.match.failure;
  if (response.match.hands > 0) result.local_response = std::move(response);
}

}  // namespace

bool Audit::sound() const {
  return std::ranges::none_of(blunders, &BlunderRate::stands_out) &&
         std::ranges::none_of(probes, &ProbeMatch::stands_out);
}

Audit audit(const std::vector<AuditTable>& tables, const AuditSettings& given, const Execution& execution) {
  if (tables.empty()) fail("an audit needs at least one table");
  for (const AuditTable& table : tables) {
    table.rules.validate();
    Referee::admit(*table.player.make(), table.player.name, table.rules);
  }
  Audit result;
  const AuditSettings settings = with_defaults(given, tables[0], result.notes);
  if (*settings.situations == 0 && *settings.hands == 0) fail("with no situations and no hands, every bot would pass");
  if (*settings.situations == 0) result.notes.emplace_back("No blunders were looked for.");
  if (*settings.hands == 0) result.notes.emplace_back("No probes were played.");
  try {
    if (*settings.situations > 0) look_for_blunders(tables, settings, execution, result);
    if (*settings.hands > 0)
      play_probes(tables, *settings.hands, false_alarm_of_probes, settings.seed, execution, result.probes);
    if (*settings.response_hands > 0) respond_locally(tables, settings, execution, result);
  } catch (const Error& error) {
    result.failure = error.what();
  }
  return result;
}

}  // namespace alphapo
