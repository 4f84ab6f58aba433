// The report that goes with a reproducer, to be pasted into a vendor's tracker.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "report/markup.hpp"
#include "reproducer.hpp"

namespace mathcts {
namespace {

/// In a fence that the text cannot close.
std::string fenced(std::string_view text, std::string_view language = "") {
  std::string fence = "```";
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence, language, printable(trim(text)));
}

std::string environment_table(const Plan& plan, const Target& target) {
  const Description& about = target.description;
  std::string table = "| | |\n| --- | --- |\n";
  const auto row = [&table](std::string_view name, const std::string& value) {
    if (!value.empty())
      table += fmt::format("| {} | {} |\n", escaped_markdown(name), escaped_markdown(value));
  };
  row("Version", about.version == "0" ? "unknown" : about.version);
  row("It calls itself", about.version_text);
  for (const std::string& file : about.libraries) row("File", file);
  row("Kernels", about.kernels);
  for (const auto& [name, version] : about.components) row(name, version == "0" ? "" : version);
  if (about.device.kind != "host") {
    row("Device", about.device.name);
    row("Architecture", about.device.architecture);
    row("Driver", about.device.driver);
  }
  row("Processor", fmt::format("{}, {}", plan.host.cpu, counted(plan.host.cores, "core")));
  row("System",
      fmt::format("{}, kernel {}, {}", plan.host.system, plan.host.kernel, plan.host.architecture));
  for (const Variables& variables : {plan.environment, about.variables}) {
    for (const auto& [name, value] : variables) row("Variable", fmt::format("{}={}", name, value));
  }
  return table;
}

}  // namespace

std::string tracker_report(const Reproducer& reproducer, const std::string& first,
                           const std::string& output) {
  const auto& [c, result, finding] = reproducer.failure;
  const std::string& file = reproducer.toolchain.file;
  std::string text =
      fmt::format("# {}: {}\n\n## What happens\n\n{}", escaped_markdown(reproducer.subject()),
                  escaped_markdown(c.id), fenced(result.message));
  text += fmt::format("\n## What should happen\n\n{}\n", escaped_markdown(reproducer.promise));
  text += fmt::format(
      "\n## How to see it\n\nPut `{}` and `run.sh` in one folder, and run `sh run.sh`. The program "
      "uses only the "
      "library's own interface. It exits 1 while the fault is there, and 0 once it is gone.\n\n",
      file);
  text += output.empty() ? "It has not been run on the machine that found the fault.\n"
                         : "On the machine that found the fault it prints:\n\n" +
                               fenced(clipped(output, 4000));
  text += "\n## Environment\n\n" + environment_table(reproducer.plan, reproducer.target);
  text += fmt::format("\nmathcts {} found it in `{}`, with the seed {}.\n", reproducer.plan.suite,
                      first, reproducer.plan.settings.seed);
  return text + fmt::format(
                    "\n<details><summary>{}</summary>\n\n{}\n</details>\n"
                    "\n<details><summary>run.sh</summary>\n\n{}\n</details>\n",
                    file, fenced(reproducer.source, "cpp"), fenced(run_script(reproducer), "sh"));
}

}  // namespace mathcts
