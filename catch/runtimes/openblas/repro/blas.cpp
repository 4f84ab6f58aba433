// The text of the call that calls.cpp makes.
#include "openblas/repro/blas.hpp"

#include <fmt/format.h>

#include "mathcts/blas/routine.hpp"

namespace mathcts::cblas {
namespace {

using blas::Argument;
using Kind = Argument::Kind;

/// In the order of blas::Option. The numbers are those of the BLAS Technical Forum's standard.
struct Choices {
  int first;
  std::string_view letters;
  std::array<std::string_view, 4> names;
};
constexpr Choices transposes{111, "NTC/", {"NoTrans", "Trans", "ConjTrans", "Invalid"}};
constexpr std::array options{Choices{101, "", {"RowMajor", "ColMajor"}},
                             Choices{141, "LR", {"Left", "Right"}},
                             Choices{121, "UL", {"Upper", "Lower"}},
                             transposes,
                             transposes,
                             Choices{131, "NU", {"NonUnit", "Unit"}}};

class CallText {
 public:
  CallText(const blas::Invocation& call, const Route& route) : c_(call.c), route_(route) {
    for (const Argument& argument : call.arguments) add(argument);
    if (listed_) {
      words_.back() = fortran_ ? "&groups" : "groups";
      words_.push_back(in_each_group(integer(), c_.each ? "1" : "batch"));
    }
    // Fortran takes the length of each text after all the rest.
    words_.insert(words_.end(), lengths_, "1L");
  }

  [[nodiscard]] repro::Values values() const {
    std::vector<std::string> constants;
    constants.reserve(constants_.size());
    for (const auto& [name, number] : constants_)
      constants.push_back(fmt::format("{} = {}", name, number));
    return {{"constants", repro::listed(constants)},
            {"groups", !listed_  ? ""
                       : c_.each ? "batch"
                                 : "1"},
            {"lengths", repro::when(lengths_ > 0)}};
  }

  [[nodiscard]] std::string statement() const {
    std::vector<std::string> words = words_;
    words.insert(words.begin(), repro::string_literal(route_.function));
    return blas::call_text(start_, words) + ';';
  }

 private:
  [[nodiscard]] std::string integer() const {
    return route_.convention.wide_arrays ? "long" : "int";
  }

  static std::string in_each_group(const std::string& type, const std::string& value) {
    return fmt::format("std::vector<{}>(groups, {}).data()", type, value);
  }

  void add(const Argument& a) {
    const std::string constant = (fortran_ ? "&" : "") + a.name;
    switch (a.kind) {
      case Kind::option: return add_option(a);
      case Kind::size:
        return words_.push_back(listed_ ? in_each_group(integer(), a.name) : constant);
      case Kind::count: return words_.push_back(constant);
      case Kind::scalar: return words_.push_back(scalar(a));
      case Kind::operand: return words_.push_back(operand(a));
      case Kind::result: return add_result(a);
    }
  }

  void add_option(const Argument& a) {
    const Choices& choices = options.at(static_cast<std::size_t>(a.option));
    const bool is_order = a.option == blas::Option::order;
    if (!fortran_) {
      const std::string name = fmt::format("Cblas{}", choices.names.at(a.choice));
      constants_[name] = a.choice == 3 ? 99 : choices.first + static_cast<int>(a.choice);
      words_.push_back(listed_ && !is_order ? in_each_group("int", name) : name);
    } else if (!is_order) {
      const char letter = choices.letters.at(a.choice);
      words_.push_back(listed_ ? in_each_group("char", fmt::format("'{}'", letter))
                               : fmt::format("\"{}\"", letter));
      ++lengths_;
    }
  }

  [[nodiscard]] std::string scalar(const Argument& a) const {
    if (c_.each) return fmt::format("list_of({}_of).data()", a.name);
    if (listed_ || fortran_ || a.complex) return '&' + a.name;
    return c_.type == blas::Type::f16 ? fmt::format("(long){}.bits", a.name) : a.name;
  }

  [[nodiscard]] std::string operand(const Argument& a) const {
    if (listed_) return fmt::format("addresses({0}, {0}_start).data()", a.name);
    // In C, rotmg takes y1 by value.
    const bool by_value =
        !fortran_ && c_.about().form == blas::Form::modified_givens && words_.size() == 3;
    return (by_value ? "*" : "") + a.pointer();
  }

  void add_result(const Argument& a) {
    if (c_.about().operands.back() != 'r' || (a.complex && !fortran_))
      return words_.push_back(a.pointer());
    if (a.complex && route_.convention.complex_by_address) {
      words_.insert(words_.begin(), a.pointer());
      return;
    }
    using Holds = blas::Parameter::Holds;
    const Holds holds = c_.about().declared->operands.back().holds;
    const bool as_double =
        route_.convention.single_as_double && precision_of(c_.type) == Precision::f32;
    std::string type = holds == Holds::f64 || as_double ? "double" : "Real";
    if (holds == Holds::index) type = c_.int64 ? "long" : "int";
    start_ = a.complex ? fmt::format("*(Number*){} = call<Number>", a.pointer())
                       : fmt::format("*{} = call<{}>", a.pointer(), type);
  }

  const blas::Case& c_;
  const Route& route_;
  bool fortran_ = route_.convention.language == Language::fortran;
  bool listed_ = c_.about().batching == blas::Batching::listed;
  std::string start_ = "call";
  std::vector<std::string> words_;
  std::map<std::string, int> constants_;
  std::size_t lengths_ = 0;
};

class BlasCaller final : public blas::Caller {
 public:
  BlasCaller(std::vector<std::string> libraries, std::function<Route(const blas::Case&)> route_of)
      : libraries_(std::move(libraries)), route_of_(std::move(route_of)) {}

  void set_up(repro::Program& program) const override { repro::on_host(program, libraries_); }

  blas::Statements write(const blas::Invocation& call, repro::Program& program) const override {
    const Route route = route_of_(call.c);
    const CallText text(call, route);
    program.define(program.text("openblas/blas_constants", text.values()));
    if (!route.threads.empty()) program.add(route.threads);
    repro::Values values = text.values();
    values["call"] = text.statement();
    return {.launch = program.text("openblas/blas_call", values),
            .refuses_by_printing = true,
            .first_index = route.convention.language == Language::fortran ? 1 : 0};
  }

 private:
  std::vector<std::string> libraries_;
  std::function<Route(const blas::Case&)> route_of_;
};

}  // namespace

std::shared_ptr<const repro::Caller> blas_caller(std::vector<std::string> libraries,
                                                 std::function<Route(const blas::Case&)> route_of) {
  return std::make_shared<BlasCaller>(std::move(libraries), std::move(route_of));
}

}  // namespace mathcts::cblas
