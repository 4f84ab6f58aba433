// mathcts report: writes the reports again from one journal, or from several merged.
#include <fmt/format.h>

#include "closing.hpp"
#include "commands.hpp"
#include "report/merge.hpp"
#include "report/reports.hpp"

namespace mathcts {
namespace {

int report_command(const Arguments& arguments) {
  const Given& given = arguments.given;
  const Settings settings = apply_options(given);
  std::vector<fs::path> journals;
  journals.reserve(arguments.words.size());
  for (const std::string& place : arguments.words) journals.push_back(journal_in(place));
  if (settings.out.empty() && journals.size() > 1) throw Error("merging runs needs --out");
  if (settings.out.empty() && journals.front().filename() != journal_name)
    throw Error(fmt::format("a journal that is not named {} needs --out", journal_name));
  const fs::path out =
      settings.out.empty() ? fs::absolute(journals.front()).parent_path() : fs::path(settings.out);
  require_mergeable(journals);

  const Descriptor claim = claim_folder(out);
  std::error_code absent;
  if (journals.size() > 1 || !fs::equivalent(journals.front(), out / journal_name, absent))
    merge_journals(journals, out);
  const Record record = read_record(out / journal_name);
  const Summary summary = summarise(record);
  write_reports(summary, out,
                given.contains("junit") ? settings.junit : record.runs.front().plan.settings.junit);
  return announce(summary, out, stdout);
}

const Offer report_offer(
    {.order = 40,
     .name = "report",
     .help = "Merge runs or shards, and write the reports again",
     .words = "DIR",
     .words_help = "The output folders of runs, or their journals",
     .needs_words = true,
     .only = std::vector<std::string_view>{"out", "junit"},
     .reworded = {{"out",
                   "The folder for the reports. Merging needs it (default: the run's own folder)"}},
     .examples = {{"Write the reports of a run again, even of an interrupted one",
                   "mathcts-results"},
                  {"Put the parts of a run together", "shard-1 shard-2 --out merged"},
                  {"See which node of a cluster differs from the others", "node-* --out cluster"}},
     .run = report_command});

}  // namespace
}  // namespace mathcts
