#include "support/workspace.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <catch2/catch_message.hpp>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "core/files.hpp"
#include "core/installation.hpp"
#include "core/text.hpp"
#include "run/settings.hpp"

namespace selftest {

namespace fs = std::filesystem;
using mathcts::shell_word;

Workspace::Workspace() {
  std::string pattern = fs::temp_directory_path() / "mathcts-selftest-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) mathcts::throw_file_error("make", pattern);
  folder_ = fs::canonical(pattern);
  for (const mathcts::Option& option : mathcts::options()) unsetenv(option.variable().c_str());
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Ran Workspace::sh(const std::string& command) const {
  const fs::path build = mathcts::program_path("mathcts").parent_path().parent_path();
  // A link keeps the options free of any spaces in the build's own path.
  if (!fs::is_symlink(path("built"))) fs::create_directory_symlink(build, path("built"));
  // Any real GPU is hidden, so that the tests mean the same on every machine.
  write(".command",
        fmt::format("cd {0} || exit 99\nexport SELFTEST_WORKSPACE={0} CUDA_VISIBLE_DEVICES=\n"
                    "build={0}/built\nmathcts=$build/bin/mathcts\ntests=$build/bin/mathcts-tests\n"
                    "ctest={1}\njunitparser={3}\nlibrary=$build/lib/selftest/libplanted_fftw.so\n"
                    "planted=\"--target planted --load planted=fftw3:$library\"\n"
                    "exec >.stdout 2>.stderr\n{2}\n",
                    shell_word(folder_.string()), shell_word(SELFTEST_CTEST), command,
                    shell_word(SELFTEST_JUNITPARSER)));
  const std::string line = "bash " + shell_word(path(".command").string());
  // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): that is this function's purpose.
  const int status = std::system(line.c_str());
  Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".stdout"), read(".stderr")};
  UNSCOPED_INFO("$ " << command << "\n" << ran.out.substr(0, 3000) << ran.err.substr(0, 3000));
  return ran;
}

std::string Workspace::read(const std::string& name) const {
  return mathcts::read_file(path(name));
}

void Workspace::write(const std::string& name, const std::string& text) const {
  mathcts::write_file(path(name), text);
}

void Workspace::plant_adapter(const std::string& name, const std::string& area) const {
  const Ran ran =
      sh(fmt::format("mkdir -p bin lib/mathcts; cp $mathcts $tests bin; ln -s $build/share .\n"
                     "cp $build/lib/mathcts/{{mathcts-*worker,lib*}} lib/mathcts; ln -s "
                     "$build/lib/selftest/libplanted_{}.so lib/mathcts/planted.so",
                     name));
  if (ran.status != 0) throw std::runtime_error(ran.err);
  write("lib/mathcts/planted.json", Json{{"areas", area}, {"soak", "TRUE"}}.dump());
}

void Workspace::library(const std::string& name, const std::string& source,
                        const std::string& flags) const {
  fs::create_directories(path(name).parent_path());
  write(".mock.c", source);
  const Ran ran =
      sh(fmt::format("{} -shared -fPIC -O1 -fno-builtin -ffp-contract=off -w -D_GNU_SOURCE -o {} "
                     "-x c .mock.c -x none {} -lm",
                     shell_word(SELFTEST_COMPILER), shell_word(name), flags));
  if (ran.status != 0) throw std::runtime_error(ran.err);
}

std::vector<Json> Workspace::journal(const std::string& out) const {
  std::vector<Json> lines;
  for (const std::string& line : mathcts::split(read(out + "/results.jsonl"), "\n")) {
    if (!line.empty()) lines.push_back(Json::parse(line));
  }
  return lines;
}

std::vector<Json> Workspace::cases(const std::string& verdict, const std::string& out) const {
  std::vector<Json> lines = journal(out);
  std::erase_if(lines, [&verdict](const Json& line) {
    return !line.contains("verdict") || (!verdict.empty() && line["verdict"] != verdict);
  });
  return lines;
}

std::string Workspace::junit(const std::string& xpath, const std::string& out) const {
  const Ran ran = sh(fmt::format("xmllint --xpath {} {}/junit.xml", shell_word(xpath), out));
  return std::string(mathcts::trim(ran.out + ran.err));
}

std::vector<std::string> Workspace::survivors() const {
  const std::string mark = "SELFTEST_WORKSPACE=" + folder_.string() + '\0';
  std::vector<std::string> found;
  for (const auto& process : fs::directory_iterator("/proc")) {
    std::string environment;
    std::getline(std::ifstream(process.path() / "environ"), environment, '\x01');
    if (environment.find(mark) != std::string::npos) found.push_back(process.path());
  }
  return found;
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 400; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

}  // namespace selftest
