#include "alphapo/app/report/audit_report.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/local_response_report.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t most_rows_in_a_chart = 12;

/// The shortest stack in big blinds, if anybody can run out.
std::optional<double> depth_of(const AuditTable& table) {
  if (table.rules.stacks.empty()) return std::nullopt;
  return static_cast<double>(std::ranges::min(table.rules.stacks)) / table.rules.big_blind();
}

Json depth_json(const AuditTable& table) { return depth_of(table) ? Json(*depth_of(table)) : Json(); }

/// Such as " at 10 bb", or nothing.
std::string at_depth(const AuditTable& table) {
  return depth_of(table) ? fmt::format(" at {:g} bb", *depth_of(table)) : "";
}

std::string example_command(const AuditSubject& subject, const BlunderRate& blunder, const BlunderExample& example) {
  return decide_command_line(subject.bot, subject.table_words[blunder.table], example.hole, example.board,
                             example.history);
}

std::string match_command_line(const AuditSubject& subject, const ProbeMatch& match) {
  return fmt::format("{} match probe:style={} {} {} --hands {} --seed {}", program_for(subject.bot), match.style.name,
                     shell_word(subject.bot), subject.table_words[match.table], match.hands, match.seed);
}

/// A row for each name, in the order first met, and a column for each table.
class DepthGrid {
 public:
  DepthGrid(const std::string& corner, const std::vector<AuditTable>& tables) : grid_{{corner}} {
    for (const AuditTable& table : tables)
      grid_.header.push_back(depth_of(table) ? fmt::format("{:g} bb", *depth_of(table)) : "result");
  }

  void set(const std::string& name, std::size_t table, const std::string& figure, bool stands_out) {
    auto row = std::ranges::find(grid_.rows, name, [](const auto& cells) { return cells[0]; });
    if (row == grid_.rows.end()) {
      row = grid_.rows.emplace(row, grid_.header.size(), ".");
      (*row)[0] = name;
    }
    (*row)[1 + table] = stands_out ? "*" + figure : figure;
  }

  const TextTable& table() const { return grid_; }

 private:
  TextTable grid_;
};

/// The worst first.
template <typename Finding, typename Badness>
std::vector<Finding> worst_first(std::vector<Finding> findings, const Badness& badness) {
  std::ranges::stable_sort(findings, std::greater(), badness);
  return findings;
}

std::vector<BlunderRate> worst_blunders(const Audit& audit) {
  return worst_first(audit.blunders, [](const BlunderRate& one) { return std::pair(one.stands_out, one.rate.mean); });
}

std::vector<ProbeMatch> worst_probes(const Audit& audit) {
  return worst_first(audit.probes, [](const ProbeMatch& one) {
    return std::pair(one.stands_out, std::isnan(one.mbb.ci95) ? -HUGE_VAL : one.mbb.mean - one.mbb.ci95);
  });
}

void describe_verdict(Document& document, const AuditSubject& subject, const Audit& audit) {
  const Rules& rules = subject.tables[0].rules;
  document.heading(fmt::format("Audit of {}, in {} with {} seats", subject.bot, rules.name, rules.seats()));
  if (!audit.sound()) {
    document.paragraph(fmt::format(
        "It is not sound. {} of {} rates of blunders and {} of {} matches against probes stand out from chance. They "
        "are marked with a star.",
        std::ranges::count(audit.blunders, true, &BlunderRate::stands_out), audit.blunders.size(),
        std::ranges::count(audit.probes, true, &ProbeMatch::stands_out), audit.probes.size()));
  } else if (!audit.failure) {
    document.paragraph(
        "It passes: no blunder and no probe stands out from chance. That does not rule out leaks of other kinds, or "
        "ones that are smaller than the intervals below.");
  }
  if (audit.failure) document.paragraph("The audit ended early, and this is the part that was finished.");
  for (const std::string& note : audit.notes) document.paragraph(note);
}

/// For each kind that stands out, the examples from the table where it is worst.
void describe_examples(Document& document, const AuditSubject& subject, const Audit& audit) {
  std::vector<std::string> shown;
  for (const BlunderRate& blunder : worst_blunders(audit)) {
    if (!blunder.stands_out || std::ranges::count(shown, blunder.kind) > 0) continue;
    shown.push_back(blunder.kind);
    document.paragraph(fmt::format("It {}: {} of {} situations{}. For example:", blunder.summary,
                                   percent_with_interval(blunder.rate, 1), with_commas(blunder.tried),
                                   at_depth(subject.tables[blunder.table])));
    std::vector<std::string> commands;
    for (const BlunderExample& example : blunder.examples)
      commands.push_back(
          fmt::format("{}   # {}", example_command(subject, blunder, example), percent(example.chance, 0)));
    document.commands(commands);
  }
}

void describe_blunders(Document& document, const AuditSubject& subject, const Audit& audit) {
  document.heading("Blunders");
  document.paragraph(fmt::format(
      "How often it makes a move that is wrong against every sensible opponent, in situations that were built to "
      "invite it. These are far rarer in play. Up to {} is tolerated, and a dot means that the situation cannot arise.",
      percent(BlunderRate::tolerated, 1)));
  DepthGrid grid("blunder", subject.tables);
  for (const BlunderRate& blunder : audit.blunders)
    grid.set(blunder.kind, blunder.table, percent(blunder.rate.mean, 1), blunder.stands_out);
  document.table(grid.table());
  describe_examples(document, subject, audit);

  std::vector<NamedEstimate> rows;
  for (const BlunderRate& blunder : worst_blunders(audit)) {
    if (rows.size() < most_rows_in_a_chart)
      rows.push_back({blunder.kind + at_depth(subject.tables[blunder.table]), blunder.rate.scaled(100)});
  }
  const double highest =
      std::ranges::max(rows, {}, [](const NamedEstimate& row) { return row.estimate.mean; }).estimate.mean;
  const Axis axis{.label = "% of situations", .high = std::min(100.0, 1.25 * highest + 2)};
  document.chart("blunders", "The most frequent blunders, with 95% intervals", interval_chart(axis, rows));
}

void describe_probes(Document& document, const AuditSubject& subject, const Audit& audit) {
  document.heading("Probes");
  document.paragraph(
      "What simple opponents win from it, in thousandths of a big blind a hand, with 95% intervals. No probe wins from "
      "a sound bot. Among so many matches some will seem to, so a star takes more than an interval above zero.");
  DepthGrid grid("probe", subject.tables);
  for (const ProbeMatch& match : audit.probes)
    grid.set(match.style.name, match.table, with_interval(match.mbb, 0), match.stands_out);
  document.table(grid.table());

  std::vector<std::string> shown;
  std::vector<NamedEstimate> rows;
  for (const ProbeMatch& match : worst_probes(audit)) {
    const std::string depth = at_depth(subject.tables[match.table]);
    if (rows.size() < most_rows_in_a_chart) rows.push_back({match.style.name + depth, match.mbb});
    if (!match.stands_out || std::ranges::count(shown, match.style.name) > 0) continue;
    shown.push_back(match.style.name);
    document.paragraph(fmt::format("An opponent who {} wins {} mbb a hand{}. This plays that match again:",
                                   match.style.summary, with_interval(match.mbb, 0), depth));
    document.commands({match_command_line(subject, match)});
  }
  document.chart("probes", "The probes that do best against it, with 95% intervals",
                 interval_chart({"mbb a hand for the probe"}, rows));
}

Json blunder_json(const AuditSubject& subject, const BlunderRate& blunder) {
  Json json;
  json["kind"] = blunder.kind;
  json["stack"] = depth_json(subject.tables[blunder.table]);
  json["tried"] = blunder.tried;
  json["rate"] = blunder.rate.mean;
  json["ci95"] = blunder.rate.ci95;
  json["stands_out"] = blunder.stands_out;
  json["examples"] = Json::array();
  for (const BlunderExample& example : blunder.examples) {
    Json& entry = json["examples"].emplace_back();
    entry["hole"] = to_string(example.hole);
    entry["board"] = to_string(example.board.cards());
    entry["history"] = example.history;
    entry["probability"] = example.chance;
    entry["command"] = example_command(subject, blunder, example);
  }
  return json;
}

Json probe_json(const AuditSubject& subject, const ProbeMatch& match) {
  Json json;
  json["probe"] = "probe:style=" + match.style.name;
  json["style"] = match.style.name;
  json["stack"] = depth_json(subject.tables[match.table]);
  json["mbb_per_hand"] = match.mbb.mean;
  json["ci95"] = match.mbb.ci95;
  json["stands_out"] = match.stands_out;
  json["hands"] = match.hands;
  json["seed"] = match.seed;
  json["command"] = match_command_line(subject, match);
  return json;
}

}  // namespace

Document describe_audit(const AuditSubject& subject, const Audit& audit) {
  Document document;
  describe_verdict(document, subject, audit);
  if (!audit.blunders.empty()) describe_blunders(document, subject, audit);
  if (!audit.probes.empty()) describe_probes(document, subject, audit);
  if (audit.local_response) {
    const AuditTable& table = subject.tables[audit.response_table];
    document.heading("The local best response" + at_depth(table));
    describe_local_response(document, subject.bot, {.rules = table.rules}, *audit.local_response);
  }
  return document;
}

Json audit_json(const AuditSubject& subject, const Audit& audit) {
  const bool is_undecided = audit.sound() && audit.failure;
  Json json;
  json["sound"] = is_undecided ? Json() : Json(audit.sound());
  json["complete"] = !audit.failure;
  json["blunders"] = Json::array();
  for (const BlunderRate& blunder : audit.blunders) json["blunders"].push_back(blunder_json(subject, blunder));
  json["probes"] = Json::array();
  for (const ProbeMatch& match : audit.probes) json["probes"].push_back(probe_json(subject, match));
  json["local_response"] = nullptr;
  if (audit.local_response) {
    const AuditTable& table = subject.tables[audit.response_table];
    json["local_response"] = local_response_json(table.rules, 0, *audit.local_response);
    json["local_response"]["stack"] = depth_json(table);
  }
  json["notes"] = audit.notes;
  return json;
}

}  // namespace alphapo::app
