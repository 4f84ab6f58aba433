#include "caller.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "../planners.hpp"
#include "mathcts/fft/embedding.hpp"

namespace mathcts::fftw {
namespace {

using fft::Problem;
using fft::Side;
using repro::when;

template <class Range>
std::string joined(const Range& items) {
  return fmt::to_string(fmt::join(items, ", "));
}

std::string constant_of(fft::Kind kind) {
  constexpr std::array names{"REDFT00", "REDFT10", "REDFT01", "REDFT11", "RODFT00", "RODFT10",
                             "RODFT01", "RODFT11", "R2HC",    "HC2R",    "DHT"};
  return std::string("FFTW_") + names.at(static_cast<std::size_t>(kind));
}

/// The text of one transform's calls. planners.cpp makes the same ones.
class Spelling {
 public:
  Spelling(const fft::Call& call, const Api& api, bool linked)
      : call_(call), problem_(call.c.problem), api_(api), linked_(linked) {}

  [[nodiscard]] std::string call(const Routine& routine, const std::string& arguments,
                                 std::string_view result = "") const {
    if (linked_) return fmt::format("{}({})", routine.name, arguments);
    return fmt::format("call{}(\"{}\"{}{})", result, routine.name, arguments.empty() ? "" : ", ",
                       arguments);
  }

  /// One for an interleaved side, and two for a side of a split transform.
  [[nodiscard]] std::string arrays(Side side) const {
    const std::string key = name_of(side).front() + std::string("pointer");
    std::string first = call_.values.at(key);
    if (is_real(problem_, side)) return first;
    if (!is_split(problem_))
      return linked_ ? fmt::format("({}*){}", api_.routine("complex").name, first) : first;
    std::string second =
        problem_.layout(side).planar ? call_.values.at(key + "_im") : first + " + 1";
    if (exchanged()) std::swap(first, second);
    return first + ", " + second;
  }
  [[nodiscard]] std::string arrays() const {
    return arrays(Side::input) + ", " + arrays(Side::output);
  }

  /// The values of the template fftw_common/planning. `sizes` may be invalid.
  [[nodiscard]] repro::Values planning(Planner planner, const Problem& sizes, int rank,
                                       const std::string& flags) const {
    std::vector<std::string> kinds(problem_.kinds.size());
    std::ranges::transform(problem_.kinds, kinds.begin(), constant_of);
    const bool fixed = planner == Planner::fixed_rank;
    const bool complex = problem_.operation == fft::Operation::c2c && !is_split(problem_);
    const bool forward = problem_.direction == fft::Direction::forward;
    const std::string sign = complex ? (forward ? "FFTW_FORWARD" : "FFTW_BACKWARD") : "";
    const std::string last = kinds.empty() ? sign : (fixed ? joined(kinds) : "kinds");
    const std::string arguments = fmt::format("{},\n    {}{}{}", first_arguments(planner, rank),
                                              last, last.empty() ? "" : ", ", flags);
    const bool embedded = sizes == problem_ && !fft::is_packed(problem_);
    const auto embed = [&](Side side) {
      return embedded ? joined(fft::embedding<int>(problem_, side).value_or(std::vector<int>()))
                      : "";
    };
    repro::Values values = call_.values;
    values["lengths"] = joined(sizes.lengths);
    values["batch"] = fmt::to_string(sizes.batch);
    values.insert({{"linked", when(linked_)},
                   {"sign", sign},
                   {"sign_value", forward ? "-1" : "1"},
                   {"exchanged", when(exchanged())},
                   {"kinds", fixed ? "" : joined(kinds)},
                   {"takes_n", when(planner == Planner::any_rank || planner == Planner::many)},
                   {"many", when(planner == Planner::many)},
                   {"guru", when(planner >= Planner::guru)},
                   {"iodim", api_.routine(planner == Planner::guru ? "iodim" : "iodim64").name},
                   {"number", planner == Planner::guru ? "int" : "long"},
                   {"inembed", embed(Side::input)},
                   {"onembed", embed(Side::output)},
                   {"dims", dimensions(false)},
                   {"howmany_dims", dimensions(true)},
                   {"planner_call", call(api_.planner(planner, problem_), arguments, "<void*>")}});
    for (const fft::Kind kind : std::set(problem_.kinds.begin(), problem_.kinds.end()))
      values["kind_values"] +=
          fmt::format("const int {} = {};\n", constant_of(kind), code_of(kind));
    return values;
  }

 private:
  /// The split planner has no sign, so an inverse has its parts exchanged.
  [[nodiscard]] bool exchanged() const {
    return is_split(problem_) && !is_half_real(problem_) &&
           problem_.direction == fft::Direction::inverse;
  }

  [[nodiscard]] std::string first_arguments(Planner planner, int rank) const {
    switch (planner) {
      case Planner::fixed_rank: return fmt::format("{}, {}", joined(problem_.lengths), arrays());
      case Planner::any_rank: return fmt::format("/*rank*/ {}, n, {}", rank, arrays());
      case Planner::many:
        return fmt::format(
            "/*rank*/ {}, n, howmany,\n    {}, inembed, istride, idist,\n    {}, onembed, ostride, "
            "odist",
            rank, arrays(Side::input), arrays(Side::output));
      default:
        return fmt::format("/*rank*/ {}, dims, /*howmany_rank*/ {}, howmany_dims,\n    {}", rank,
                           problem_.batch > 1 ? batch_axes(problem_, Side::input).size() : 0,
                           arrays());
    }
  }

  [[nodiscard]] std::string dimensions(bool of_batch) const {
    std::array<std::vector<fft::Axis>, 2> axes;
    for (const Side side : fft::both_sides) {
      std::vector<fft::Axis>& own = axes.at(static_cast<std::size_t>(side));
      if (of_batch) own = batch_axes(problem_, side);
      for (std::size_t i = 0; !of_batch && i < problem_.lengths.size(); ++i)
        own.push_back({problem_.lengths[i], problem_.layout(side).strides[i]});
      for (fft::Axis& axis : own) axis.step *= stride_unit(problem_, side);
    }
    std::vector<std::string> items(axes[0].size());
    for (std::size_t i = 0; i < items.size(); ++i)
      items[i] = fmt::format("{{{}, {}, {}}}", axes[0][i].count, axes[0][i].step, axes[1][i].step);
    return joined(items);
  }

  const fft::Call& call_;
  const Problem& problem_;
  const Api& api_;
  bool linked_;
};

}  // namespace

void Caller::set_up(repro::Program& program) const {
  repro::on_host(program, names_);
  // The system's FFTW is named without a folder, and the adapter may have found it in any.
  if (!of_threads_.empty() && !about_.libraries.empty()) {
    const std::string& file = about_.libraries.front();
    program.toolchain.library_folders = {file.substr(0, file.rfind('/'))};
  }
}

std::string Caller::plan(const fft::Call& call, repro::Program& program) const {
  using enum fft::Lifecycle;
  const fft::Case& c = call.c;
  const Api api(libraries_, c.problem.precision);
  const Spelling spelling(call, api, names_.empty());
  const auto [planner, routine] = choose_planner(api, dialect_, c.problem, call.variety);
  const bool measuring = c.life == measure || c.life == patient;
  const auto [flag, flag_value] = !measuring ? std::pair("FFTW_ESTIMATE", dialect_.estimate)
                                  : c.life == measure ? std::pair("FFTW_MEASURE", dialect_.measure)
                                                      : std::pair("FFTW_PATIENT", dialect_.patient);
  repro::Values values =
      spelling.planning(planner, c.problem, static_cast<int>(c.problem.lengths.size()), flag);
  values["flag_values"] = fmt::format("{} = {}", flag, flag_value);

  const auto optional = [&](bool wanted, const std::string& name, const std::string& arguments) {
    return wanted ? spelling.call(api.routine(name), arguments) + ';' : "";
  };
  const bool threaded = c.threads > 0;
  if (threaded && program.toolchain.libraries == names_)
    std::ranges::copy(of_threads_, std::back_inserter(program.toolchain.libraries));
  const bool plain = executes_plainly(api, c.problem, call.variety);
  const bool moves = c.life == moved || c.life == shared;
  const Routine start = api.routine("init_threads");
  values.insert(
      {{"planning", program.text("fftw_common/planning", values)},
       {"planner", routine.name},
       {"init_threads", threaded && dialect_.of_threads && dialect_.of_threads(start.name)
                            ? spelling.call(start, "", "<int>")
                            : ""},
       {"with_threads", optional(threaded, "plan_with_nthreads", fmt::to_string(c.threads))},
       {"with_one_thread", optional(threaded, "plan_with_nthreads", "1")},
       {"forget", optional(measuring && api.routine("forget_wisdom"), "forget_wisdom", "")},
       {"both_ways", when(plain && moves)},
       {"execute", optional(plain, "execute", "handle")},
       {"execute_on", spelling.call(api.execute_on(c.problem), "handle, " + spelling.arrays())},
       {"destroy",
        optional(static_cast<bool>(api.routine("destroy_plan")), "destroy_plan", "handle")}});
  return program.text("fftw_common/plan", values);
}

std::string Caller::misuse(const fft::Call& call, repro::Program& program) const {
  const fft::Case& c = call.c;
  const Api api(libraries_, c.problem.precision);
  const Spelling spelling(call, api, names_.empty());
  const bool keep = c.misuse == fft::Misuse::keep_input;
  const int rank =
      c.misuse == fft::Misuse::negative_rank ? -1 : static_cast<int>(c.problem.lengths.size());
  repro::Values values =
      spelling.planning(Planner::many, with_bad_size(c.problem, c.misuse), rank,
                        keep ? "FFTW_ESTIMATE | FFTW_PRESERVE_INPUT" : "FFTW_ESTIMATE");
  values["flag_values"] = fmt::format("FFTW_ESTIMATE = {}", dialect_.estimate);
  if (keep)
    values["flag_values"] += fmt::format(", FFTW_PRESERVE_INPUT = {}", dialect_.preserve_input);
  const Routine destroy = api.routine("destroy_plan");
  return program.text(
      "fftw_common/misuse",
      {{"planning", program.text("fftw_common/planning", values)},
       {"destroy", destroy ? "if (handle) " + spelling.call(destroy, "handle") + ';' : ""}});
}

}  // namespace mathcts::fftw
