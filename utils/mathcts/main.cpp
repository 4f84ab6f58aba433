// The mathcts command.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "closing.hpp"
#include "commands.hpp"
#include "core/installation.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

constexpr std::array<std::string_view, 2> choosing_options{"budget", "rerun-failed"};

/// CLI11 starts an option's help at column 30, and does not wrap it.
std::string wrapped(std::string_view text, std::size_t width = 70) {
  std::string lines;
  for (std::size_t column = 0; const std::string& word : split(text, " ")) {
    const bool breaks = column + word.size() >= width;
    if (column > 0) lines += breaks ? '\n' : ' ';
    column = word.size() + (breaks || column == 0 ? 0 : column + 1);
    lines += word;
  }
  return lines;
}

std::string footer_of(const Command& command) {
  std::string text = "Examples:\n";
  for (const auto& [purpose, arguments] : command.examples) {
    text += fmt::format("  # {}\n  {}\n", purpose,
                        trim(fmt::format("mathcts {} {}", command.name, arguments)));
  }
  if (!command.only || !command.only->empty()) {
    text +=
        "\nAn option with ... may be repeated. The name in brackets is its environment variable, "
        "in which\n';' separates several values.";
  }
  return text + '\n' + wrapped(fmt::format("Exit status: {}.", command.statuses), 100);
}

std::multimap<int, Command>& commands() {
  static std::multimap<int, Command> all;
  return all;
}

void add_option(CLI::App& parser, Given& given, const OwnOption& option) {
  std::vector<std::string>& values = given[std::string(option.name)];
  const std::string flag = fmt::format("--{}", option.name);
  const std::string help = wrapped(option.help);
  // The help leaves out an option that is in no group.
  const std::string group = option.help.empty() ? "" : "Options";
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
  parser.footer(footer_of(command));
  if (!command.words.empty()) {
    parser.add_option(std::string(command.words), arguments.words, wrapped(command.words_help))
        ->required(command.needs_words);
  }
  for (const OwnOption& option : command.own) add_option(parser, arguments.own, option);
  for (const Option& option : options()) {
    // These are parsed so that their refusal can give a reason.
    const bool refused =
        !command.chooses_cases && std::ranges::count(choosing_options, option.name) != 0;
    if (!refused && command.only && std::ranges::count(*command.only, option.name) == 0) continue;
    const auto own = command.reworded.find(option.name);
    const std::string_view help = own == command.reworded.end() ? option.help : own->second;
    const std::string hint =
        option.arity == Option::Arity::flag
            ? ""
            : std::string(option.hint) + (option.arity == Option::Arity::many ? " ..." : "");
    add_option(parser, arguments.given,
               {option.name, hint,
                refused || help.empty() ? "" : fmt::format("{} [{}]", help, option.variable())});
  }
}

int run(const Command& command, Arguments arguments) {
  const Given typed = arguments.given;
  arguments.given = with_environment(typed);
  std::erase_if(arguments.own, [](const auto& option) { return option.second.empty(); });
  for (const std::string_view name : choosing_options) {
    if (command.chooses_cases) break;
    if (!typed.find(name)->second.empty()) {
      throw Error(fmt::format("{} takes no --{}: that chooses the cases of `mathcts run`",
                              command.name, name));
    }
    // A replay command must work in the shell that has the variable for the run.
    arguments.given.erase(std::string(name));
  }
  return command.run(arguments);
}

/// In the order that CLI11 takes them. After list, --tags with no filter asks for the tags.
std::vector<std::string> reversed_words(std::vector<std::string> words) {
  for (std::size_t i = 1; i < words.size() && words[0] == "list"; ++i) {
    if (words[i] == "--tags" && (i + 1 == words.size() || words[i + 1].starts_with('-')))
      words[i] = "--internal-tags";
  }
  std::ranges::reverse(words);
  return words;
}

/// The forms that ctest's script uses, which are no part of the interface.
std::optional<int> internal(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "--internal-discover") return ctest_discover(words[1]);
  if (words.size() == 2 && words[0] == "--internal-open") return ctest_open(words[1]);
  if (words.size() == 3 && words[0] == "--internal-close") return ctest_close(words[1], words[2]);
  if (words.size() == 2 && words[0] == "--internal-fail") throw Error(words[1]);
  if (words.size() == 2 && words[0] == "--internal-say") {
    fmt::print("{}\n", words[1]);
    return 0;
  }
  return std::nullopt;
}

int dispatch(int argc, char** argv) {
  if (const auto status = internal({argv + 1, argv + argc})) return *status;

  CLI::App app("Tells whether a vendor's math runtime gives right answers on this machine.",
               "mathcts");
  app.set_version_flag("--version", fmt::format("mathcts {}", suite_version()));
  app.require_subcommand(0, 1);
  app.footer(R"(Examples:
  # See which libraries and devices can be tested here
  mathcts list
  # Test them all, for about two minutes
  mathcts run --budget 2m
  # Read the options of one command, with more examples
  mathcts run --help

Exit status: 0, nothing failed; 1, something failed; 2, it could not do what was asked.)");
  Arguments arguments;
  for (const auto& [order, command] : commands()) add_command(app, command, arguments);

  try {
    std::vector<std::string> words = reversed_words({argv + 1, argv + argc});
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    const auto chosen = app.get_subcommands();
    throw Error(fmt::format("{}; see mathcts {}--help", error.what(),
                            chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  }
  std::vector<std::string_view> known;
  for (const auto& [order, command] : commands()) {
    if (app.got_subcommand(std::string(command.name))) return run(command, arguments);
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
