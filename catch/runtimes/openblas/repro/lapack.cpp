// The text of the calls that lapack_calls.cpp makes.
#include "openblas/repro/lapack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "openblas/lapack_calls.hpp"

namespace mathcts::cblas {
namespace {

using lapack::Case;
using lapack::Part;

/// The argument that is an array, or nothing.
std::string array_of(const Case& c, const std::string& name) {
  if (name == "wi") return "w.data() + n";
  if (name == "info" && c.batch > 0) return "info.data()";
  if (name.ends_with("work") ? !name.starts_with('l') : name == "isuppz") return name;
  for (const Part part : lapack::all_parts) {
    if (lapack::operand_names[part] == name)
      return layout_of(c, part).present() ? name + ".data()" : "unused";
  }
  return "";
}

repro::Values values_of(const Case& c, const std::string& function) {
  const std::map<std::string, std::int64_t> scalars = scalars_of(c);
  std::vector<std::string> words{repro::string_literal(function)};
  std::vector<std::string> letters;
  std::vector<std::string> integers;
  repro::Values values;
  for (const std::string& name : arguments_of(c)) {
    const std::string array = array_of(c, name);
    words.push_back(array.empty() ? '&' + name : array);
    values["has_" + (array == "unused" ? array : name)] = "1";
    const auto is = [&name](std::initializer_list<std::string_view> some) {
      return std::ranges::count(some, name) != 0;
    };
    if (name.starts_with("job") || is({"trans", "uplo", "diag", "side", "range"}))
      letters.push_back(fmt::format("{} = '{}'", name, static_cast<char>(scalars.at(name))));
    else if (name.starts_with("stride_") || name.ends_with("work")
                 ? array.empty()
                 : is({"itype", "il", "iu", "found"}))
      integers.push_back(fmt::format("{} = {}", name, scalars.at(name)));
  }
  words.insert(words.end(), letters.size(), "1L");
  values.insert(
      {{"arguments", repro::listed(words)},
       {"letters", fmt::to_string(fmt::join(letters, ", "))},
       {"integers", fmt::to_string(fmt::join(integers, ", "))},
       {"by_value", repro::when(c.range == lapack::Range::value)},
       {"least_work",
        c.least_workspace ? std::to_string(std::max<std::int64_t>(least_work(c), 1)) : ""},
       {"real_work", std::to_string(std::max<std::int64_t>(real_work(c), 1))},
       {"integer_work", std::to_string(std::max<std::int64_t>(8 * std::min(c.m, c.n), 1))},
       {"supports", std::to_string(std::max<std::int64_t>(
                        2 * (c.range == lapack::Range::value ? c.n : c.wanted()), 1))}});
  return values;
}

class LapackCaller final : public lapack::Caller {
 public:
  LapackCaller(std::vector<std::string> libraries, std::function<LapackRoute(const Case&)> route_of)
      : libraries_(std::move(libraries)), route_of_(std::move(route_of)) {}

  void set_up(repro::Program& program) const override { repro::on_host(program, libraries_); }

  [[nodiscard]] lapack::Calls calls(const Case& c, const repro::Fault& fault,
                                    repro::Program& program) const override {
    const LapackRoute route = route_of_(c);
    if (!route.threads.empty()) program.add(route.threads);
    repro::Values values = values_of(c, route.function);
    // gesdd may answer a NaN with a negative info.
    values["refused"] = repro::when(fault.check == "refused" && c.defect < lapack::Defect::nan);
    return {.call = program.text("openblas/lapack", values), .wide_pivots = route.wide};
  }

 private:
  std::vector<std::string> libraries_;
  std::function<LapackRoute(const Case&)> route_of_;
};

}  // namespace

std::shared_ptr<const repro::Caller> lapack_caller(
    std::vector<std::string> libraries, std::function<LapackRoute(const Case&)> route_of) {
  return std::make_shared<LapackCaller>(std::move(libraries), std::move(route_of));
}

}  // namespace mathcts::cblas
