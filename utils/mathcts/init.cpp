// mathcts init: makes a folder for plain ctest, which must write where it finds its tests.
#include <fmt/format.h>

#include "commands.hpp"
#include "core/installation.hpp"
#include "core/text.hpp"
#include "ctest_script.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {
namespace {

constexpr std::string_view first_words = "# Written by mathcts init.";

/// The folder holds no list of tests, so it serves any machine, and outlives an upgrade.
std::string test_file() {
  return fmt::format(R"({}
set(mathcts_folder .)
set(mathcts_script {})
if(NOT EXISTS "${{mathcts_script}}")
  message(FATAL_ERROR "${{mathcts_script}} is gone. If mathcts has moved, run mathcts init again.")
endif()
include("${{mathcts_script}}")
)",
                     first_words, cmake_literal(discovery_script()));
}

void require_no_other_tests(const fs::path& file) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(file, ignored))) return;
  if (fs::is_regular_file(file, ignored) && read_file(file).starts_with(first_words)) return;
  throw Error(fmt::format("{} is there already, and mathcts init did not write it", file.string()));
}

int init_command(const Arguments& arguments) {
  if (arguments.words.size() != 1 || arguments.words.front().empty()) {
    throw Error("init takes one folder");
  }
  if (!fs::exists(discovery_script())) {
    throw Error(fmt::format("this installation lacks {}", discovery_script().string()));
  }
  const fs::path folder = arguments.words.front();
  const fs::path file = folder / "CTestTestfile.cmake";
  require_no_other_tests(file);
  make_folder(folder);
  write_file(file, test_file());
  fmt::print("Now run: ctest --test-dir {} --no-tests=error -j {}\n", shell_word(folder.string()),
             usable_cores());
  return 0;
}

const Offer init_offer(
    {.order = 70,
     .name = "init",
     .help = "Make a folder in which plain ctest runs the tests",
     .words = "DIR",
     .words_help = "A folder that you can write to; it is made if need be",
     .needs_words = true,
     .only = std::vector<std::string_view>{},
     .examples = {{"Make the folder; `ctest --test-dir tests` then runs the tests", "tests"}},
     .statuses = "0, it made the folder; 2, it could not",
     .run = init_command});

}  // namespace
}  // namespace mathcts
