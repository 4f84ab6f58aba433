#include "report/waiver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

#include "core/text.hpp"
#include "report/markup.hpp"
#include "report/waiver_region.hpp"

namespace mathcts {
namespace {

using Names = std::set<std::string>;

/// Errors that lie this far apart, with none between, come from two faults.
constexpr double gap_between_faults = 1000;

/// All that a profile can tell targets apart by, but for their kernels.
using Identity = std::array<std::string, 3>;

Identity identity_of(const Target& target) {
  return {target.runtime, target.description.version, target.description.device.name};
}

const std::string& kernels_of(const CaseRef& c) { return c.part->target->description.kernels; }

/// One case's part in a fault.
struct Failure {
  CaseRef c;
  Names checks{};
  Names symptoms{};  ///< Has an empty one if the journal lacks a check's.
  double error = 0;
  double excess = 0;  ///< The error over its limit.
};

/// What seems to be one fault, in one operation and format.
struct Fault {
  std::string unit;  ///< Empty unless its checks are measured.
  std::vector<Failure> failures;
};

/// Checks with one unit measure one error in several ways, and the seed decides which one breaks.
std::vector<Fault> faults_among(const std::vector<CaseRef>& cases, const Record& record) {
  std::map<std::string, Fault> by_sign;
  for (const CaseRef& c : cases) {
    if (!always_fails(c.judged->verdict)) continue;
    CaseLine line = record.line_of(*c.judged);
    for (const Finding& finding : line.findings) {
      if (!always_fails(finding.outcome)) continue;
      const double error = finding.error.value_or(0);
      const std::string cause = finding.check == line.check ? line.cause : "";
      Fault& fault =
          by_sign[finding.error ? fmt::format("{} {}", finding.unit,
                                              !c.judged->surveyed && error >= largest_error)
                                : fmt::format("{} {}", finding.check, cause)];
      fault.unit = finding.error ? finding.unit : "";
      if (fault.failures.empty() || fault.failures.back().c.judged != c.judged)
        fault.failures.push_back({c});
      Failure& failure = fault.failures.back();
      failure.checks.insert(finding.check);
      Names& symptoms = line.symptoms[finding.check];
      if (symptoms.empty()) symptoms.emplace();
      failure.symptoms.merge(symptoms);
      failure.error = std::max(failure.error, error);
      failure.excess = std::max(failure.excess, error / std::max(finding.limit.value_or(1), 1.0));
    }
  }
  std::vector<Fault> faults;
  for (auto& [sign, fault] : by_sign) {
    std::vector<Failure>& all = fault.failures;
    std::ranges::stable_sort(all, {}, &Failure::error);
    const auto gross = std::ranges::find_if(
        all, [](const Failure& f) { return f.symptoms != Names{"inaccurate"}; });
    if (!fault.unit.empty() && !all.front().c.judged->surveyed && gross != all.begin() &&
        gross != all.end() && gross->error > gap_between_faults * std::prev(gross)->error) {
      faults.push_back({fault.unit, {gross, all.end()}});
      all.erase(gross, all.end());
    }
    faults.push_back(std::move(fault));
  }
  return faults;
}

/// The checks in the unit that a case came so near to breaking that another seed's input may.
Names nearly_broken(const Judged& judged, const std::string& unit) {
  Names checks;
  for (const Reading& reading : judged.readings) {
    if (reading.gauge->unit == unit && reading.error > reading.gauge->limit / 2)
      checks.insert(reading.gauge->check);
  }
  return checks;
}

/// Those that were seen, and those that the same fault gives on other inputs. Empty means any.
Names symptoms_of(const Fault& fault) {
  Names seen;
  for (const Failure& failure : fault.failures)
    seen.insert(failure.symptoms.begin(), failure.symptoms.end());
  if (seen.contains("")) return {};
  if (fault.failures.front().c.judged->surveyed) {
    // The journal has only the symptom of a function's worst input, and milder ones lie behind it.
    if (seen.size() > 1 || seen.contains("wrong") || seen.contains("inaccurate"))
      seen.insert({"inaccurate", "wrong", "sign", "zeros", "finite"});
  } else if (!fault.unit.empty() && seen.contains("wrong")) {
    seen.insert({"inaccurate", "sign"});
  }
  return seen;
}

/// Twice the largest error, and more for a gross one, whose size is mostly chance. To one digit.
double max_error_of(const Fault& fault) {
  const Failure& worst = fault.failures.back();
  // A count of wrong elements grows with the case, and says little of the fault.
  const double error =
      worst.error * std::max(fault.unit == count_unit ? 100.0 : 2.0, std::cbrt(worst.excess));
  if (!(error < largest_error)) return std::max(worst.error, largest_error);
  const double step = std::pow(10.0, std::floor(std::log10(error)));
  return std::ceil(error / step) * step;
}

std::string where_lines(const std::vector<FactRange>& ranges) {
  std::string text;
  for (const auto& [fact, least, most] : ranges) {
    text += least == most ? fmt::format("where.{} = {}\n", fact, least)
                          : fmt::format("where.{} = [{}, {}]\n", fact, least, most);
  }
  return text;
}

std::string quoted_list(const Names& names, std::string_view between = ", ") {
  std::vector<std::string> quoted(names.size());
  std::ranges::transform(names, quoted.begin(), in_quotes);
  return fmt::to_string(fmt::join(quoted, between));
}

std::string key_line(std::string_view key, const Names& names) {
  return fmt::format(fmt::runtime(names.size() == 1 ? "{} = {}\n" : "{} = [{}]\n"), key,
                     quoted_list(names));
}

/// An entry, which faults share if they differ only in their operation and format.
struct Draft {
  Names globs;
  std::size_t cases = 0;
  std::size_t others = 0;  ///< In its region, and without the fault.
  CaseRef example;
  Names spared;  ///< The like targets on which one of its cases did not fail so.
};

/// True if the run had only some of the cases of its level, and so cannot speak for the others.
bool is_partial(const Plan& plan) {
  const Settings& settings = plan.settings;
  return !settings.tags.empty() || settings.budget > 0 || settings.level == Level::smoke ||
         plan.open_selection || !plan.listed.empty();
}

/// The kinds of a library's kernels, in groups that can share an entry: no case has the fault with
/// one of a group and not with another. Each group has a failure.
std::vector<Names> kernels_that_agree(const Fault& fault, const std::vector<CaseRef>& near) {
  using Outcomes = std::map<std::string_view, bool>;
  std::map<std::string, Outcomes> failed;
  for (const CaseRef& c : near) failed[kernels_of(c)][c.judged->id()] = false;
  Names faulty;
  for (const Failure& failure : fault.failures) {
    failed[kernels_of(failure.c)][failure.c.judged->id()] = true;
    faulty.insert(kernels_of(failure.c));
  }
  const auto agree = [&failed](const std::string& one, const Names& others) {
    return std::ranges::all_of(others, [&](const std::string& other) {
      return std::ranges::all_of(failed[one], [&theirs = failed[other]](const auto& outcome) {
        const auto same = theirs.find(outcome.first);
        return same == theirs.end() || same->second == outcome.second;
      });
    });
  };
  std::vector<Names> groups;
  for (const std::string& kernels : faulty) {
    const auto fits =
        std::ranges::find_if(groups, [&](const Names& group) { return agree(kernels, group); });
    (fits == groups.end() ? groups.emplace_back() : *fits).insert(kernels);
  }
  // Most kinds get a sample. If several show the fault and none denies it, it is in shared code.
  if (groups.size() == 1 && faulty.size() > 1 &&
      std::ranges::all_of(failed, [&](const auto& kind) { return agree(kind.first, faulty); })) {
    for (const auto& kind : failed) groups.front().insert(kind.first);
  }
  return groups;
}

/// Adds the fault to the draft whose other keys are the same. `near` has its operation and format.
void add_fault(Fault fault, std::vector<CaseRef> near, const Names& kernels,
               std::map<std::string, Draft>& drafts) {
  const auto elsewhere = [&kernels](const CaseRef& c) { return !kernels.contains(kernels_of(c)); };
  const bool everywhere = std::erase_if(near, elsewhere) == 0 && kernels.size() > 1;
  std::erase_if(fault.failures, [&](const Failure& failure) { return elsewhere(failure.c); });
  std::unordered_set<const Judged*> failed;
  std::map<std::string_view, const IndexedCase*> within;
  Names checks;
  for (const Failure& failure : fault.failures) {
    failed.insert(failure.c.judged);
    within[failure.c.judged->id()] = &failure.c.judged->about();
    checks.insert(failure.checks.begin(), failure.checks.end());
    if (!fault.unit.empty()) checks.merge(nearly_broken(*failure.c.judged, fault.unit));
  }
  const std::size_t count = within.size();
  const bool surveyed = fault.failures.front().c.judged->surveyed;
  const bool borderline = !fault.unit.empty() && fault.failures.front().excess < 2;
  Names spared;
  for (const CaseRef& c : near) {
    if (!failed.contains(c.judged) && within.contains(c.judged->id())) spared.insert(c.row->label);
  }
  std::vector<const IndexedCase*> outside;
  for (const CaseRef& c : near) {
    if (borderline && !surveyed && !always_fails(c.judged->verdict) &&
        !nearly_broken(*c.judged, fault.unit).empty())
      within[c.judged->id()] = &c.judged->about();
    // A case that never gave an answer says nothing of a wrong one.
    const bool silent = c.judged->verdict > Verdict::fail &&
                        fault.failures.front().c.judged->verdict == Verdict::fail;
    if (!silent && !within.contains(c.judged->id())) outside.push_back(&c.judged->about());
  }
  std::vector<const IndexedCase*> inside;
  inside.reserve(within.size());
  for (const auto& entry : within) inside.push_back(entry.second);
  const DraftRegion region = surveyed ? region_of_function(inside) : region_around(inside, outside);

  Names globs;
  for (const std::string& kind : kernels) globs.insert(literal_glob(kind));
  std::string keys = everywhere || kernels.contains("") ? "" : key_line("kernels", globs);
  keys += key_line("check", checks);
  if (const Names symptoms = symptoms_of(fault); !symptoms.empty())
    keys += fmt::format("symptom = [{}]\n", quoted_list(symptoms));
  if (!fault.unit.empty()) keys += fmt::format("max_error = {:g}\n", max_error_of(fault));
  if (!spared.empty()) keys += "intermittent = true\n";
  keys += where_lines(region.bounds);
  if (!region.tried.empty() && is_partial(near.front().row->plan()))
    keys += "# The run had only some of the cases. These keep the entry near to those.\n" +
            where_lines(region.tried);

  // The example is to fail with any seed, so it is the smallest of the worse half.
  const std::size_t milder = fault.unit.empty() ? 0 : fault.failures.size() / 2;
  const auto bulk = [](const CaseRef& c) { return c.judged->about().bulk(); };
  const CaseRef example = std::ranges::min_element(std::span(fault.failures).subspan(milder), {},
                                                   [&](const Failure& f) { return bulk(f.c); })
                              ->c;
  Draft& draft = drafts[keys];
  if (draft.cases == 0 || bulk(example) < bulk(draft.example)) draft.example = example;
  draft.cases += count;
  draft.others += region.others;
  draft.globs.insert(region.glob);
  draft.spared.merge(spared);
}

std::string entry_of(const Record& record, const Identity& identity, const std::string& keys,
                     const Draft& draft) {
  const auto& [runtime, version, device] = identity;
  const Judged& example = *draft.example.judged;
  std::string text = fmt::format("\n# {} failed so, such as this one:\n#   $ {}\n",
                                 counted(draft.cases, "case"), one_line(draft.example.replay()));
  for (const std::string& line : split(clipped(record.line_of(example).message, 2000), "\n"))
    text += fmt::format("#   {}\n", one_line(clipped(line, 400)));
  if (example.surveyed)
    text += "# This covers every input of the function. Add a `where` for the inputs at fault.\n";
  if (draft.others > draft.cases) {
    text += fmt::format("# The region also has {} that did not fail so. Narrow it if you can.\n",
                        counted(draft.others, "case"));
  }
  if (version == "0") text += "# The library gives no version, so this covers any build of it.\n";
  if (!draft.spared.empty()) {
    text += fmt::format(
        "# It did not fail so on {}, with the same software and kind of device. Suspect the "
        "hardware.\n",
        one_line(clipped(fmt::format("{}", fmt::join(draft.spared, ", ")), 200)));
  }

  text += fmt::format("[[known_failure]]\nreason = \"\"\nruntime = {}\n",
                      in_quotes(literal_glob(runtime)));
  if (!trim(device).empty()) {
    // A profile drops the blanks around a value, and some devices' names have them.
    const std::string_view name = trim(device);
    text += fmt::format(
        "device = {}\n",
        in_quotes(name == device ? literal_glob(name) : '*' + literal_glob(name) + '*'));
  }
  return text + fmt::format("versions = [{0}, {0}]\ncases = [{1}]\nexample = {2}\n{3}",
                            in_quotes(version), quoted_list(draft.globs, ",\n         "),
                            in_quotes(example.id()), keys);
}

}  // namespace

std::string draft_waivers(const Summary& summary) {
  std::map<Identity, std::map<std::string_view, std::vector<CaseRef>>> ran;
  for (const Row& row : summary.rows) {
    row.for_each_case([&ran](const CaseRef& c) {
      if (c.judged->verdict != Verdict::unsupported)
        ran[identity_of(*c.part->target)][c.judged->shape().start].push_back(c);
    });
  }
  std::string entries;
  for (const auto& [identity, by_start] : ran) {
    std::map<std::string, Draft> drafts;
    for (const auto& [start, cases] : by_start) {
      for (const Fault& fault : faults_among(cases, *summary.record)) {
        for (const Names& kernels : kernels_that_agree(fault, cases))
          add_fault(fault, cases, kernels, drafts);
      }
    }
    for (const auto& [keys, draft] : drafts)
      entries += entry_of(*summary.record, identity, keys, draft);
  }
  if (entries.empty()) return {};
  return fmt::format(
      "# {}.\n# Confirm each fault with `mathcts repro`, then give its reason.\n# mathcts refuses "
      "an entry without one.\nformat = 1\n{}",
      one_line(summary.byline()), entries);
}

}  // namespace mathcts
