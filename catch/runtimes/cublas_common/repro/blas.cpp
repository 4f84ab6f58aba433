// The text of the call that backend.cpp makes.
#include "cublas_common/repro/blas.hpp"

#include <fmt/format.h>

#include <utility>

#include "mathcts/blas/routine.hpp"

namespace mathcts::cublas {
namespace {

using blas::Argument;
using blas::Type;
using Kind = Argument::Kind;

/// In the order of blas::Option. There is no order of storage to choose.
constexpr std::array<std::array<std::string_view, 3>, 6> options{
    {{},
     {"SIDE_LEFT", "SIDE_RIGHT"},
     {"FILL_MODE_UPPER", "FILL_MODE_LOWER"},
     {"OP_N", "OP_T", "OP_C"},
     {"OP_N", "OP_T", "OP_C"},
     {"DIAG_NON_UNIT", "DIAG_UNIT"}}};

/// BLAS's name for the routine, with a capital and the vendor's endings.
std::string function_of(const blas::Case& c, bool extended) {
  const std::string_view whole = c.about().name();
  const std::string_view name = whole.substr(0, whole.find('-'));
  const auto type = static_cast<std::size_t>(c.type);
  const std::string own = extended ? "" : std::string(1, std::string_view("hsdcz").at(type));
  const std::string parts = std::array{"", "", "", "s", "d"}.at(type);
  std::string text = fmt::format("{}{}", own, name);
  if (c.about().reduces()) text.insert(0, parts);
  if (c.about().form == blas::Form::index) text = fmt::format("i{}{}", own, name.substr(1));
  if (name == "rot" || name == "rscal") text = own + parts + (name == "rot" ? "rot" : "scal");
  text.front() = static_cast<char>(std::toupper(text.front()));
  return text +
         std::array{"", "Batched", "StridedBatched"}.at(
             static_cast<std::size_t>(c.about().batching)) +
         (extended ? "Ex" : "") + (c.int64 ? "_64" : "");
}

class CallText {
 public:
  CallText(const blas::Invocation& call, const BlasDialect& dialect, repro::Program& program)
      : c_(call.c),
        dialect_(dialect),
        program_(program),
        on_device_(dialect.uses_device_pointers(c_, call.variety)) {
    std::size_t last_operand = 0;
    for (const Argument& argument : call.arguments) {
      if (argument.kind == Kind::operand) last_operand = words_.size();
      add(argument);
    }
    if (extended_) words_.emplace_back("CUDA_R_32F");
    if (!c_.about().name().starts_with("trmm") || !dialect.trmm_has_an_output) return;
    // Its output is B again.
    const auto end = words_.end() - (c_.about().batching == blas::Batching::none ? 0 : 1);
    const std::vector<std::string> b(words_.begin() + static_cast<std::ptrdiff_t>(last_operand),
                                     end);
    words_.insert(end, b.begin(), b.end());
  }

  [[nodiscard]] repro::Values values() const {
    return {{"call", blas::call_text(dialect_.prefix + function_of(c_, extended_), words_)},
            {"mode", on_device_ ? "DEVICE" : "HOST"},
            {"declarations", declarations_},
            {"before", before_},
            {"after", after_}};
  }

 private:
  void add(const Argument& a) {
    switch (a.kind) {
      case Kind::option: return add_option(a);
      case Kind::size:
      case Kind::count: return words_.push_back(a.name);
      case Kind::scalar: return add_scalar(a);
      case Kind::operand:
      case Kind::result: return add_operand(a);
    }
  }

  void add_option(const Argument& a) {
    if (a.option == blas::Option::order) return;
    const auto& names = options.at(static_cast<std::size_t>(a.option));
    words_.push_back(a.choice == 3
                         ? fmt::format("({}Operation_t)99", dialect_.prefix)
                         : fmt::format("{}_{}", program_.values["BLAS"], names.at(a.choice)));
  }

  [[nodiscard]] std::string cast(const Argument& a, std::string_view stars = "*") const {
    return a.complex || (c_.type == Type::f16 && !extended_) ? fmt::format("(Element{})", stars)
                                                             : "";
  }

  void lend(std::string_view type, const std::string& name, const std::string& values) {
    declarations_ += fmt::format("@use cublas_common/blas_on_device\n{}* {} = on_device({});\n",
                                 type, name, values);
  }

  void add_scalar(const Argument& a) {
    if (extended_) {
      declarations_ += fmt::format("float single_{0} = {0};\n", a.name);
      words_.insert(words_.end(), {"&single_" + a.name, "CUDA_R_32F"});
    } else if (on_device_) {
      lend(a.complex ? "Number" : "Real", "device_" + a.name,
           fmt::format("std::vector(1, {})", a.name));
      words_.push_back(cast(a) + "device_" + a.name);
    } else {
      words_.push_back(cast(a) + '&' + a.name);
    }
  }

  void add_operand(const Argument& a) {
    if (c_.about().batching == blas::Batching::listed) {
      lend("Real*", a.name + "_list", fmt::format("addresses({0}, {0}_start)", a.name));
      words_.push_back(cast(a, "**") + a.name + "_list");
    } else if (a.on_either_side && !on_device_) {
      fetch(a);
      words_.push_back(fmt::format("{}&{}[{}]", cast(a), a.name + "_on_host", a.offset * a.width));
    } else {
      words_.push_back(cast(a) + a.pointer());
    }
    if (extended_) words_.emplace_back("CUDA_R_16F");
  }

  void fetch(const Argument& a) {
    if (std::exchange(fetched_, a.name) == a.name) return;
    before_ += program_.filled(
        "std::vector @x@_on_host(@x@.count, @x@.filler);\n"
        "CHECK(@gpu@Memcpy(@x@_on_host.data(), @x@.data(), @x@.count * sizeof @x@.filler, "
        "@gpu@MemcpyDefault));",
        {{"x", a.name}});
    if (!a.written) return;
    after_ += program_.filled(
        "CHECK(@gpu@Memcpy(@x@.data(), @x@_on_host.data(), @x@.count * sizeof @x@.filler, "
        "@gpu@MemcpyDefault));",
        {{"x", a.name}});
  }

  const blas::Case& c_;
  const BlasDialect& dialect_;
  repro::Program& program_;
  bool on_device_;
  /// cuBLAS has level 1 in f16 only through the functions that are told each type.
  bool extended_ = dialect_.prefix == "cublas" && c_.type == Type::f16 && c_.about().level() == 1;
  std::vector<std::string> words_{"handle"};
  std::string declarations_;
  std::string before_;
  std::string after_;
  std::string fetched_;
};

class BlasCaller final : public blas::Caller {
 public:
  BlasCaller(Description about, BlasDialect dialect)
      : about_(std::move(about)), dialect_(std::move(dialect)) {}

  void set_up(repro::Program& program) const override {
    const bool nvidia = dialect_.prefix == "cublas";
    (nvidia ? repro::on_cuda : repro::on_hip)(program, about_);
    program.toolchain.link.push_back("-l" + dialect_.prefix);
    program.values.insert({{"blas", dialect_.prefix}, {"BLAS", nvidia ? "CUBLAS" : "HIPBLAS"}});
  }

  blas::Statements write(const blas::Invocation& call, repro::Program& program) const override {
    const blas::Case& c = call.c;
    if (const auto reason = dialect_.obstacle(c)) throw Unsupported(*reason);
    repro::Values values = CallText(call, dialect_, program).values();
    values.insert(
        {{"has_elements", repro::when(values["call"].find("(Element*") != std::string::npos)},
         {"f16", repro::when(c.type == Type::f16)},
         {"double", c.type == Type::c64 ? "Double" : ""},
         {"misuse", repro::when(c.misuse != blas::Misuse::none)},
         {"own_thread", repro::when(c.callers > 1)},
         {"own_stream", repro::when(c.callers * c.streams > 1)},
         {"shared_handle", repro::when(c.streams > 1 && dialect_.streams_share_a_handle)}});
    program.define(program.text("cublas_common/blas_definitions", values));
    return {.declarations = program.text("cublas_common/blas_declarations", values),
            .launch = program.text("cublas_common/blas_call", values),
            .wait = c.callers * c.streams > 1
                        ? program.filled("CHECK(@gpu@StreamSynchronize(stream));")
                        : program.filled("CHECK(@gpu@DeviceSynchronize());"),
            .first_index = 1};
  }

 private:
  Description about_;
  BlasDialect dialect_;
};

}  // namespace

std::shared_ptr<const repro::Caller> blas_caller(const Description& about, BlasDialect dialect) {
  return std::make_shared<BlasCaller>(about, std::move(dialect));
}

}  // namespace mathcts::cublas
