#include "reproducer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "run/variables.hpp"

namespace mathcts {
namespace {

repro::Fault fault_of(const Failure& failure, const Contract& contract, const Settings& settings) {
  const auto& [c, result, finding] = failure;
  repro::Fault fault{finding.check, finding.symptom, finding.unit,      finding.evidence, {}, {},
                     result.route,  settings.seed,   contract.zones(c), settings.repeat};
  for (const Check& check : c.area->checks) {
    if (const Rule* limit = contract.limit(c, check.name); limit != nullptr && limit->max)
      fault.limits[std::string(check.name)] = *limit->max;
  }
  // A limit may depend on the input, which only the finding knows.
  if (finding.limit) fault.limits[finding.check] = *finding.limit;
  if (const Rule* expected = contract.answer(c)) fault.answers = expected->answers;
  return fault;
}

std::string promise_of(const Failure& failure, const Contract& contract) {
  const Finding& finding = failure.finding;
  auto check = std::ranges::find(std::span(failure.c.area->checks), finding.check, &Check::name);
  if (check == std::span(failure.c.area->checks).end())
    check = std::ranges::find(all_checks(), finding.check, &Check::name);
  std::string promise(check->promise);
  const Rule* rule = finding.check == "answer" ? contract.answer(failure.c)
                                               : contract.limit(failure.c, finding.check);
  for (const Rule& other : contract.rules()) {
    const bool decided = finding.rule == citation(other.origin, other.provisional);
    if (decided && (other.kind == RuleKind::limit || other.kind == RuleKind::promise))
      rule = &other;
  }
  if (const double limit = finding.limit.value_or(0); limit > 0)
    promise += fmt::format(" The limit is {} {}.", limit, finding.unit);
  if (rule != nullptr) promise += " Source: " + rule->source;
  return std::string(trim(promise));
}

/// Whatever it holds, the text stays a comment.
std::string comment(const std::string& text) {
  constexpr std::size_t width = 96;
  std::string lines = "//";
  for (std::size_t column = 0; std::string word : split(one_line(text), " ")) {
    if (word.ends_with('\\')) word += '.';
    if (column > 0 && column + word.size() > width) {
      lines += "\n//";
      column = 0;
    }
    lines += ' ' + word;
    column += word.size() + 1;
  }
  return lines + '\n';
}

std::string shell_words(const std::vector<std::string>& words, const std::string& prefix = "") {
  std::vector<std::string> quoted;
  quoted.reserve(words.size());
  for (const std::string& word : words) quoted.push_back(shell_word(prefix + word));
  return fmt::to_string(fmt::join(quoted, " "));
}

}  // namespace

std::string Reproducer::subject() const {
  const Description& about = target.description;
  const std::string library = about.version == "0" || about.version.empty()
                                  ? target.runtime
                                  : fmt::format("{} {}", target.runtime, about.version);
  return about.device.name.empty() ? library : fmt::format("{} on {}", library, about.device.name);
}

Reproducer make_reproducer(const Plan& plan, const Target& target, const Contract& contract,
                           const Failure& failure) {
  Reproducer made{plan, target, failure, promise_of(failure, contract)};
  const auto worker =
      start_worker(target.adapter, target.runtime, plan.settings, target.description.variables);
  const Reply reply = worker->ask({{"repro", failure.c.id},
                                   {"about", target.description},
                                   {"fault", fault_of(failure, contract, plan.settings)},
                                   {"promise", "The promise: " + one_line(made.promise)}},
                                  {startup_seconds(plan.settings) + (200 * failure.c.cost)});
  if (reply.has("declined")) throw Unsupported(reply.message["declined"].get<std::string>());
  if (!reply.has("source")) {
    throw Error(fmt::format("cannot write a reproducer of {}: {}", failure.c.id,
                            reply.message.empty() ? "the worker " + reply.ending()
                                                  : reply.message.front().get<std::string>()));
  }
  made.toolchain = reply.message["toolchain"];
  made.source = fmt::format(
      "{}{}//\n{}\n{}", comment(fmt::format("A fault of {}: {}", made.subject(), failure.c.id)),
      comment(std::string(first_line(failure.finding.detail))),
      comment("run.sh builds and runs this. Start reading at main, which is at the end."),
      reply.message["source"].get<std::string>());
  return made;
}

std::string run_script(const Reproducer& reproducer) {
  const repro::Toolchain& tools = reproducer.toolchain;
  const Description& about = reproducer.target.description;
  Variables variables = about.variables;
  for (const auto& variable : reproducer.plan.environment) {
    if (about.device.kind != "host" || !chooses_devices(variable.first)) variables.insert(variable);
  }
  std::string defaults;
  for (const auto& [name, value] : variables)
    defaults += fmt::format("[ \"${{{0}+set}}\" ] || {0}={1}\n", name, shell_word(value));
  if (!tools.library_folders.empty()) variables.try_emplace("LD_LIBRARY_PATH");

  // The variables are for the program alone: a preloaded library would reach the compiler too.
  const double seconds = reproducer.plan.settings.timeout * reproducer.failure.c.timeouts;
  const bool hangs = reproducer.failure.finding.check == "timeout";
  std::string command = hangs ? fmt::format("timeout -k 5 {} ", seconds) : "";
  if (!variables.empty()) command += "env ";
  for (const auto& variable : variables) command += fmt::format("{0}=\"${0}\" ", variable.first);
  command += R"("$work/repro" "$@")";

  const std::string folders = fmt::to_string(fmt::join(tools.library_folders, ":"));
  return repro::Program().text(
      "kit/run.sh", {{"file", tools.file},
                     {"variable", tools.variable},
                     {"compiler", tools.compiler},
                     {"compiler_folder", tools.compiler_folder},
                     {"flags", shell_words(tools.flags)},
                     {"link", std::string(trim(shell_words(tools.link) + ' ' +
                                               shell_words(tools.library_folders, "-L")))},
                     {"folders", folders.empty() ? "" : shell_word(folders)},
                     {"libraries", shell_words(tools.libraries)},
                     {"example", tools.libraries.size() > 1 ? "LIBRARY..." : "LIBRARY"},
                     {"defaults", defaults},
                     {"seconds", hangs ? fmt::to_string(seconds) : ""},
                     {"command", command}});
}

}  // namespace mathcts
