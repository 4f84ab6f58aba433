// The mathcts command.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "closing.hpp"
#include "commands.hpp"
#include "core/installation.hpp"

namespace mathcts {
namespace {

std::multimap<int, Command>& commands() {
  static std::multimap<int, Command> all;
  return all;
}

void add_option(CLI::App& parser, Given& given, const OwnOption& option) {
  std::vector<std::string>& values = given[std::string(option.name)];
  const std::string flag = fmt::format("--{}", option.name);
  const std::string help(option.help);
  // The help leaves out an option that is in no group.
  const std::string group = option.name.starts_with("internal-") ? "" : "Options";
  if (option.hint.empty()) {
    parser.add_flag_callback(flag, [&values] { values = {"1"}; }, help)->group(group);
    return;
  }
  // One string at a time: CLI11 would read '[fft]' as a list, and take what follows as more.
  parser.add_option(flag, help)
      ->each([&values](const std::string& value) { values.push_back(value); })
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->type_name(std::string(option.hint))
      ->group(group);
}

void add_command(CLI::App& app, const Command& command, Arguments& arguments) {
  CLI::App& parser = *app.add_subcommand(std::string(command.name), std::string(command.help));
  if (!command.words.empty()) {
    parser.add_option(std::string(command.words), arguments.words, std::string(command.words_help))
        ->required(command.needs_words);
  }
  for (const OwnOption& option : command.own) add_option(parser, arguments.own, option);
  for (const Option& option : options()) {
    if (command.only && std::ranges::count(*command.only, option.name) == 0) continue;
    const std::string hint =
        option.arity == Option::Arity::flag
            ? ""
            : std::string(option.hint) + (option.arity == Option::Arity::many ? " ..." : "");
    add_option(parser, arguments.given,
               {option.name, hint, fmt::format("{} [{}]", option.help, option.variable())});
  }
}

/// The forms that ctest's script uses, which are no part of the interface.
std::optional<int> internal(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "--internal-discover") return ctest_discover(words[1]);
  if (words.size() == 2 && words[0] == "--internal-open") return ctest_open(words[1]);
  if (words.size() == 3 && words[0] == "--internal-close") return ctest_close(words[1], words[2]);
  if (words.size() == 2 && words[0] == "--internal-fail") throw Error(words[1]);
  return std::nullopt;
}

int dispatch(int argc, char** argv) {
  if (const auto status = internal({argv + 1, argv + argc})) return *status;

  CLI::App app("Tells whether a vendor's math runtime gives right answers on this machine.",
               "mathcts");
  app.set_version_flag("--version", fmt::format("mathcts {}", suite_version()));
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0, nothing failed; 1, something failed; 2, it could not do what was asked.");
  Arguments arguments;
  for (const auto& [order, command] : commands()) add_command(app, command, arguments);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    throw Error(fmt::format("{}; see mathcts --help", error.what()));
  }
  arguments.given = with_environment(arguments.given);
  std::erase_if(arguments.own, [](const auto& option) { return option.second.empty(); });
  std::vector<std::string_view> known;
  for (const auto& [order, command] : commands()) {
    if (app.got_subcommand(std::string(command.name))) return command.run(arguments);
    known.push_back(command.name);
  }
  throw Error(fmt::format("give a command: {}; see mathcts --help", fmt::join(known, ", ")));
}

}  // namespace

Offer::Offer(const Command& command) { commands().emplace(command.order, command); }

}  // namespace mathcts

int main(int argc, char** argv) {
  return mathcts::guarded_main([=] { return mathcts::dispatch(argc, argv); });
}
