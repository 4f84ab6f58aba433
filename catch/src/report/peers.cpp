#include "report/peers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/text.hpp"
#include "report/environment.hpp"

namespace mathcts {
namespace {

constexpr std::array telling_facts{"device.name",    "device.driver", "library.version",
                                   "library.digest", "host.system",   "host.kernel"};

struct Deviation {
  std::size_t cases = 0;
  std::string example;
};

struct Peer {
  Row* row = nullptr;
  Deviation verdicts{};
  Deviation bits{};
  std::vector<std::string> facts{};
};

struct Vote {
  Peer* peer;
  const Judged* judged;
};

/// The most common verdict is the norm, and in a tie the better one.
void weigh_verdicts(const std::vector<Vote>& votes) {
  Counts counts;
  for (const Vote& vote : votes) counts.add(vote.judged->verdict);
  const auto norm =
      static_cast<Verdict>(std::ranges::max_element(counts.by_verdict) - counts.by_verdict.begin());
  for (const auto& [peer, judged] : votes) {
    if (judged->verdict == norm || ++peer->verdicts.cases > 1) continue;
    peer->verdicts.example =
        fmt::format("{} ({}, not {})", judged->id(), name_of(judged->verdict), name_of(norm));
  }
}

/// Some runtimes choose their algorithm by timing, so only a majority makes a norm of bits.
void weigh_bits(const std::vector<Vote>& votes) {
  std::map<std::uint64_t, std::size_t> counts;
  for (const Vote& vote : votes) ++counts[vote.judged->bits];
  const auto norm = std::ranges::find_if(
      votes, [&](Vote v) { return 2 * counts[v.judged->bits] > votes.size(); });
  if (norm == votes.end() || norm->judged->bits == 0) return;
  for (const auto& [peer, judged] : votes) {
    if (judged->verdict != norm->judged->verdict || judged->bits == norm->judged->bits) continue;
    if (++peer->bits.cases == 1) peer->bits.example = judged->id();
  }
}

void weigh_cases(std::vector<Peer>& peers) {
  std::unordered_map<std::string_view, std::size_t> places;
  std::vector<std::vector<Vote>> by_case;
  for (Peer& peer : peers) {
    peer.row->for_each_case([&](const CaseRef& c) {
      const auto [place, fresh] = places.emplace(c.judged->id(), by_case.size());
      if (fresh) by_case.emplace_back();
      by_case[place->second].push_back({&peer, c.judged});
    });
  }
  for (const std::vector<Vote>& votes : by_case) {
    weigh_verdicts(votes);
    weigh_bits(votes);
  }
}

void weigh_facts(std::vector<Peer>& peers) {
  std::vector<Environment> environments;
  environments.reserve(peers.size());
  for (const Peer& peer : peers) environments.push_back(environment_of(*peer.row));
  for (const char* name : telling_facts) {
    std::vector<std::string> values;
    std::map<std::string, std::size_t> counts;
    for (const Environment& facts : environments)
      ++counts[values.emplace_back(value_in(facts, name))];
    const std::string norm =
        std::ranges::max(values, {}, [&counts](const std::string& v) { return counts[v]; });
    for (std::size_t i = 0; i < peers.size(); ++i) {
      if (values[i] != norm)
        peers[i].facts.push_back(fmt::format("{} is '{}', not '{}'", name, values[i], norm));
    }
  }
}

void report(const std::vector<Peer>& peers, std::vector<std::string>& sentences) {
  for (const Peer& peer : peers) {
    std::vector<std::string> ways;
    for (const auto& [what, how] :
         {std::pair{"another verdict", &peer.verdicts}, {"other output bits", &peer.bits}}) {
      if (how->cases == 0) continue;
      ways.push_back(
          fmt::format("{} in {}, such as {}", what, counted(how->cases, "case"), how->example));
    }
    ways.insert(ways.end(), peer.facts.begin(), peer.facts.end());
    if (ways.empty()) continue;
    peer.row->differs = true;
    sentences.push_back(fmt::format("{} differs from its {}: {}", peer.row->label,
                                    counted(peers.size() - 1, "peer"), fmt::join(ways, "; ")));
  }
}

/// The targets that a run lacks, and that half or more of the runs with its --target have.
void report_gaps(const Record& record, std::vector<std::string>& sentences) {
  std::map<std::vector<std::string>, std::vector<const Plan*>> alike;
  for (const RunRecord& run : record.runs) alike[run.plan.settings.targets].push_back(&run.plan);
  for (const auto& [asked, plans] : alike) {
    std::map<std::string, std::size_t> found;
    for (const Plan* plan : plans) {
      for (const Target& target : plan->targets) ++found[target.name];
    }
    for (const auto& [name, count] : found) {
      for (const Plan* plan : plans) {
        if (2 * count < plans.size() || std::ranges::count(plan->targets, name, &Target::name) > 0)
          continue;
        sentences.push_back(fmt::format("{} lacks {}, which {} of the {} runs have",
                                        plan->host.name, name, count, plans.size()));
      }
    }
  }
}

}  // namespace

std::vector<std::string> find_outliers(const Record& record, std::vector<Row>& rows) {
  std::map<std::array<std::string, 3>, std::vector<Peer>> groups;
  for (Row& row : rows) {
    const Device& device = row.target().description.device;
    // On the host, a key names other code, and not another device.
    groups[{row.target().runtime, device.kind, device.kind == "host" ? device.key : device.vendor}]
        .push_back({&row});
  }
  std::vector<std::string> sentences;
  for (auto& [like, peers] : groups) {
    if (peers.size() < 2) continue;
    weigh_cases(peers);
    weigh_facts(peers);
    report(peers, sentences);
  }
  report_gaps(record, sentences);
  return sentences;
}

}  // namespace mathcts
