// The commands of docs/tutorial.md, run as they stand there, and the output that it shows.
#include "mathcts/text.hpp"
#include "project.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

struct Step {
  std::string command;
  std::vector<std::string> shown{};
  std::string status = "0";
};

/// Those under the heading. In a block of `console` a command follows "$ ", and `echo $?` shows the
/// status of the one before.
std::vector<Step> steps_under(const std::string& heading, const std::string& page) {
  std::vector<Step> steps;
  std::string section;
  std::string block;
  std::string before;
  for (const std::string& line : mathcts::split(page, "\n")) {
    if (line.starts_with("```")) {
      block = line.substr(3);
    } else if (block.empty() && line.starts_with('#')) {
      section = line;
    } else if (block.empty() || section != heading || line == "..." || line == "$ echo $?") {
      before = line;
    } else if (block == "sh" || line.starts_with("$ ")) {
      steps.push_back({line.substr(block == "sh" ? 0 : 2)});
    } else if (std::exchange(before, line) == "$ echo $?") {
      steps.back().status = line;
    } else {
      steps.back().shown.push_back(line);
    }
  }
  return steps;
}

class Reader {
 public:
  Reader() : page_(w_.sh(project + "cat \"$source/docs/tutorial.md\"").out) {
    REQUIRE(w_.status(project + "ln -s $build build; ln -s \"$source/examples\" .") == 0);
    for (const Step& step : steps_under("# Tutorial", page_))
      set_up_ += step.command + " || exit 99\n";
  }

  /// `before` stands before each command.
  void follow(const std::string& heading, const std::string& before = "") const {
    const std::vector<Step> steps = steps_under(heading, page_);
    CHECK(steps.size() >= 3);
    for (Step step : steps) {
      if (const auto at = step.command.find("--for 30m"); at != std::string::npos)
        step.command.replace(at, 9, "--for 1s");
      const Ran ran = w_.sh(set_up_ + before + step.command);
      REQUIRE(std::to_string(ran.status) == step.status);
      for (const std::string& line : step.shown)
        CHECK_THAT(ran.out, ContainsSubstring(line + '\n'));
    }
  }

 private:
  Workspace w_;
  std::string page_;
  std::string set_up_;
};

TEST_CASE("The tutorial leads from an upgrade to a reproducer") {
  const Reader reader;
  reader.follow("## Gate an upgrade in CI");
  reader.follow("## Report a fault to a vendor");
}

#ifdef SELFTEST_CUDA
TEST_CASE("The tutorial accepts a node of eight mock GPUs") {
  // The mock has only cuFFT, computes on the CPU, and has no clock for a soak.
  Reader().follow("## Accept a GPU node", R"(
export LD_PRELOAD=$build/lib/selftest/libplanted_cuda.so CUDA_VISIBLE_DEVICES=0,1,2,3,4,5,6,7
export MATHCTS_TARGET=cufft MATHCTS_LEVEL=smoke MATHCTS_TAGS='[c2c][f32][length]~[large]'
mathcts() {
  if [ $1 = soak ]; then MATHCTS_TARGET=fftw MATHCTS_TAGS='[c2c][f32]'; fi
  command mathcts "$@"
}
)");
}
#endif

}  // namespace
}  // namespace selftest
