// Under `mathcts run`, processes share out the entries and keep their workers.
#include <map>
#include <span>

#include "support/expect.hpp"

namespace selftest {
namespace {

TEST_CASE("Entries share a worker, until one has a case that fails or a minute has passed") {
  const Workspace w;
  const std::string run = "rm -rf workers; PLANTED_CENSUS=$PWD/workers" + planted_system +
                          "$mathcts run $planted --jobs 1 --level smoke --timeout 100000 "
                          "--tags '[length][f32]~[large]' --out out";
  const auto workers = [&w] { return std::stoul(w.sh("ls workers | wc -l").out); };
  REQUIRE(w.status(run) == 0);
  const std::size_t entries = w.journal()[0]["entries"].size();
  REQUIRE(entries > 2);
  CHECK(workers() == 1);

  REQUIRE(w.status("export PLANTED=throw; " + run) == 1);
  CHECK(workers() == entries);

  REQUIRE(w.status("export PLANTED=hurried-clock; " + run) == 0);
  CHECK(workers() == entries);
}

TEST_CASE("However many runners there are, each entry and each case runs once") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target fftw --jobs 8 --tags "
                   "'[length][c2c][f64]~[large],[alignment]' --out out") == 0);
  const std::vector<Json> journal = w.journal();
  const Json& entries = journal[0]["entries"];
  std::map<std::size_t, std::size_t> lines;
  for (const Json& line : std::span(journal).subspan(1)) {
    if (line.contains("entry")) ++lines[line["entry"]];
  }
  CHECK(values_of(entries, "test").size() < entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::size_t markers = 2;
    CHECK(lines[i] == entries[i]["cases"].get<std::size_t>() + markers);
  }
  CHECK(values_of(w.cases(), "id").size() == w.cases().size());
}

}  // namespace
}  // namespace selftest
