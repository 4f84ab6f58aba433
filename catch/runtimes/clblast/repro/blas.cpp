// The text of the call that calls.cpp makes.
#include "clblast/repro/blas.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mathcts::opencl {
namespace {

using blas::Argument;
using Kind = Argument::Kind;

/// In the order of blas::Option.
constexpr std::array<std::array<std::string_view, 3>, 6> options{
    {{"Layout::kRowMajor", "Layout::kColMajor"},
     {"Side::kLeft", "Side::kRight"},
     {"Triangle::kUpper", "Triangle::kLower"},
     {"Transpose::kNo", "Transpose::kYes", "Transpose::kConjugate"},
     {"Transpose::kNo", "Transpose::kYes", "Transpose::kConjugate"},
     {"Diagonal::kNonUnit", "Diagonal::kUnit"}}};

std::string word_for(const blas::Case& c, const Argument& a) {
  const bool listed = c.about().batching == blas::Batching::listed;
  const bool half = c.type == blas::Type::f16;
  switch (a.kind) {
    case Kind::option:
      return fmt::format("clblast::{}",
                         options.at(static_cast<std::size_t>(a.option)).at(a.choice));
    case Kind::size:
    case Kind::count: return a.name;
    case Kind::scalar:
      if (!listed) return a.name + (half ? ".bits" : "");
      return (half ? "(cl_half*)" : "") +
             fmt::format(
                 fmt::runtime(c.each ? "list_of({}_of).data()" : "std::vector(batch, {}).data()"),
                 a.name);
    case Kind::operand:
    case Kind::result: break;
  }
  return listed ? fmt::format("{0}_buffer, (size_t*)list_of({0}_start).data()", a.name)
                : fmt::format("{}_buffer, /* offset */ {}", a.name, a.offset);
}

/// The program knows by name only those statuses that it expects.
std::string named_statuses(const repro::Fault& fault) {
  std::string text;
  for (const std::string& name : fault.answers) {
    const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    if (name.starts_with('k') && std::ranges::all_of(name, is_letter))
      text += fmt::format("if (status == clblast::StatusCode::{0}) answer = \"{0}\";\n", name);
  }
  return text;
}

class BlasCaller final : public blas::Caller {
 public:
  BlasCaller(Description about, RouteOf route_of) : about_(std::move(about)), route_of_(route_of) {}

  void set_up(repro::Program& program) const override {
    repro::on_opencl(program, about_);
    program.toolchain.link.emplace_back("-lclblast");
    program.add("ClearsCache at_the_end;");
  }

  blas::Statements write(const blas::Invocation& call, repro::Program& program) const override {
    const blas::Case& c = call.c;
    std::string function = "clblast::" + route_of_(c);
    if (c.about().scalars == 0) function += c.type == blas::Type::f16 ? "<cl_half>" : "<Number>";
    const std::string queue = c.callers * c.streams > 1 ? "own_queue" : "queue";
    blas::Statements made{.wait = fmt::format("CHECK(clFinish({}));", queue)};
    if (queue != "queue")
      made.declarations =
          "cl_command_queue own_queue = clCreateCommandQueue(context, device, 0, nullptr);\n";
    std::vector<std::string> words;
    for (const Argument& a : call.arguments) {
      // A result follows the size.
      words.insert(a.kind == Kind::result ? words.begin() + 1 : words.end(), word_for(c, a));
      if (a.kind >= Kind::operand)
        made.declarations +=
            fmt::format("cl_mem {0}_buffer = buffer_of({0}, {1});\n", a.name, a.elements * a.width);
    }
    words.push_back('&' + queue);
    program.define(program.text("clblast/definitions"));
    made.launch =
        program.text("clblast/call", {{"call", blas::call_text(function, words)},
                                      {"misuse", repro::when(c.misuse != blas::Misuse::none)},
                                      {"names", named_statuses(call.fault)}});
    return made;
  }

 private:
  Description about_;
  RouteOf route_of_;
};

}  // namespace

std::shared_ptr<const repro::Caller> blas_caller(const Description& about, RouteOf route_of) {
  return std::make_shared<BlasCaller>(about, route_of);
}

}  // namespace mathcts::opencl
