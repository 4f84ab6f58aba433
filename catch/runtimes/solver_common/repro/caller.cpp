// The text of the calls that plain.cpp, batched.cpp and generic.cpp make.
#include "solver_common/repro/caller.hpp"

#include <fmt/format.h>

#include "mathcts/repro_needs.hpp"

namespace mathcts::solver {
namespace {

using lapack::Case;
using lapack::Part;
using repro::when;

char capital(char letter) { return static_cast<char>(letter - 'a' + 'A'); }

class SolverCaller final : public lapack::Caller {
 public:
  SolverCaller(Description about, std::string vendor)
      : about_(std::move(about)), vendor_(std::move(vendor)) {}

  void set_up(repro::Program& program) const override {
    (vendor_ == "cu" ? repro::on_cuda : repro::on_hip)(program, about_);
    program.toolchain.link = {"-l" + vendor_ + "solver", "-l" + vendor_ + "blas"};
  }

  [[nodiscard]] lapack::Calls calls(const Case& c, const repro::Fault& /*fault*/,
                                    repro::Program& program) const override {
    using enum lapack::Routine;
    // The area has values of its own, so these go to a copy.
    repro::Program own = program;
    own.values = names_of(c);
    own.values.merge(arguments_of(c));
    own.values.insert(program.values.begin(), program.values.end());
    const std::string form = is_generic(c) ? "generic" : c.batch > 0 ? "batched" : "plain";
    const std::string routine = own.text("solver_common/" + form);
    if (routine.empty()) throw Unsupported("the runtime has no such routine");
    own.values["routine"] = routine;
    const std::string call = repro::needed_by(routine, own, "solver_common/call");
    program.define(repro::needed_by(call, own, "solver_common/definitions"));
    return {.before = repro::needed_by(call, own, "solver_common/handles"),
            .call = call,
            .wide_pivots = c.int64,
            .factored = c.routine != gesv};
  }

 private:
  [[nodiscard]] repro::Values names_of(const Case& c) const {
    const bool cuda = vendor_ == "cu";
    const char letter = std::string_view("SDCZ").at(static_cast<std::size_t>(c.type));
    const std::string_view name = c.about().name(c.type);
    const std::string type = cuda ? "CUDA" : "HIP";
    const int bits = is_double(c.type) ? 64 : 32;
    return {{"vendor", vendor_},
            {"dn", vendor_ + "solverDn"},
            {"BLAS", cuda ? "CUBLAS" : "HIPBLAS"},
            {"SOLVER", cuda ? "CUSOLVER" : "HIPSOLVER"},
            {"function", fmt::format("{}solverDn{}{}", vendor_, letter, name)},
            // These are named by the type of the data, and by the lowest that they may compute in.
            {"refining", fmt::format("{0}solverDn{1}{1}{2}", vendor_, letter, name)},
            {"of_blas", fmt::format("{}blas{}{}Batched", vendor_, letter, name)},
            {"generic", fmt::format("{}solverDnX{}", vendor_, c.about().real_name)},
            {"number_type", !is_complex(c.type)
                                ? (bits == 64 ? "double" : "float")
                                : vendor_ + (bits == 64 ? "DoubleComplex" : "FloatComplex")},
            {"data_type", fmt::format("{}_{}_{}F", type, is_complex(c.type) ? 'C' : 'R', bits)},
            {"real_type", fmt::format("{}_R_{}F", type, bits)},
            {"eigen_jacobi", cuda ? "syevjInfo_t" : "hipsolverSyevjInfo_t"},
            {"singular_jacobi", cuda ? "gesvdjInfo_t" : "hipsolverGesvdjInfo_t"}};
  }

  static repro::Values arguments_of(const Case& c) {
    repro::Values values{
        {"op", std::string(1, capital(name_of(c.trans).front()))},
        {"fill", c.upper ? "UPPER" : "LOWER"},
        {"side", c.right ? "RIGHT" : "LEFT"},
        {"diagonal", c.unit ? "UNIT" : "NON_UNIT"},
        {"mode", c.right_job() == 'n' ? "NOVECTOR" : "VECTOR"},
        {"range", std::array{"ALL", "I", "V"}.at(static_cast<std::size_t>(c.range))},
        {"by_value", when(c.range == lapack::Range::value)},
        {"first", std::to_string(c.first)},
        {"last", std::to_string(c.last)},
        {"itype", std::to_string(c.itype)},
        {"thin", c.job_letters() == "s" ? "1" : "0"},
        {"jobu", std::string(1, capital(c.left_job()))},
        {"jobvt", std::string(1, capital(c.right_job()))}};
    for (const Part part : lapack::all_parts) {
      const lapack::Layout layout = layout_of(c, part);
      const std::string name(lapack::operand_names[part]);
      const bool cast = layout.element == lapack::Element::number && is_complex(c.type);
      values[name] = layout.present() ? (cast ? "(Number*)" : "") + name + ".data()" : "nullptr";
      values["stride_" + name] = std::to_string(layout.stride());
      const std::int64_t columns = layout.columns * c.matrices();
      values["span_" + name] =
          std::to_string(columns == 0 ? 0 : ((columns - 1) * layout.ld) + layout.rows);
    }
    // These are checked even where there are no vectors.
    values["ldu"] = values["u"] != "nullptr" ? "ldu" : c.m == 0 ? "1" : "m";
    values["ldv"] = values["v"] != "nullptr" ? "ldv" : c.n == 0 ? "1" : "n";
    return values;
  }

  Description about_;
  std::string vendor_;
};

}  // namespace

std::shared_ptr<const repro::Caller> solvers_caller(const Description& about, std::string vendor) {
  return std::make_shared<SolverCaller>(about, std::move(vendor));
}

}  // namespace mathcts::solver
