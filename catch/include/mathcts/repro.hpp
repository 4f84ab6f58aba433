// How a failing case becomes a program that uses only the vendor's API. An area writes the inputs
// and the check, and the adapter's Caller writes the vendor's calls. docs/extending.md has a guide.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/adapter.hpp"
#include "mathcts/area.hpp"
#include "mathcts/result.hpp"

namespace mathcts::repro {

/// What the program is to show.
struct Fault {
  std::string check;
  std::string symptom;  ///< As a profile names it. It may be empty.
  std::string unit;     ///< Of the check's limit.
  Evidence evidence;
  std::map<std::string, double> limits;  ///< By check, of those that have one for this case.
  std::vector<std::string> answers;      ///< The documented ones, if the case is an invalid call.
  std::string route;                     ///< Empty after a crash or a hang.
  std::uint64_t seed = 0;
  std::vector<Zone> zones;
  int repeat = 1;  ///< How often the user had the case run.

  /// True if no wrong value is to be shown, so that making the calls is all that it takes.
  [[nodiscard]] bool needs_no_reference() const {
    return check == "crash" || check == "timeout" || check == "refused" || check == "forked" ||
           check == "fp-state";
  }
};

/// For the blanks and conditions of a template.
using Values = std::map<std::string, std::string, std::less<>>;

/// A condition's value.
inline std::string when(bool holds) { return holds ? "1" : ""; }

/// How run.sh builds the program and what it gives it. Each string is one word for the shell.
struct Toolchain {
  std::string variable = "CXX";  ///< Of the environment. It names another compiler.
  std::string compiler = "c++";
  std::string file = "repro.cpp";
  std::vector<std::string> flags{"-std=c++17", "-O1"};
  std::vector<std::string> link{};             ///< They follow the source file.
  std::vector<std::string> libraries{};        ///< The program's arguments, which it opens.
  std::vector<std::string> library_folders{};  ///< Searched last, when it is linked and run.
  std::string compiler_folder{};               ///< Where the compiler is, if not on the PATH.
};

/// The source file as it grows.
///
/// A template is the file share/mathcts/repro/NAME.in. In it, `@name@` is a blank. The lines
/// `@if name`, `@if !name`, `@else` and `@end` keep what is between them by whether that value is
/// empty or absent. A line `@use NAME` puts that template before main, once, filled with `values`.
/// Lines that begin with `#include <` move to the top.
class Program {
 public:
  Values values;  ///< For every template.
  Toolchain toolchain;

  /// The template with its blanks filled. Throws Error if one has no value.
  [[nodiscard]] std::string text(std::string_view name, Values more = {}) const;

  /// The same for a template that is given as text.
  [[nodiscard]] std::string filled(std::string_view pattern, Values more = {}) const;

  /// Adds code before main.
  void define(std::string_view code);

  /// Adds statements to main. They may call `wrong` and `cannot_run`, which kit/verdict has.
  void add(std::string_view statements);

  [[nodiscard]] std::string source() const;

 private:
  std::string definitions_;
  std::string statements_;
};

/// What an adapter gives to write its calls. Each area derives its own interface from this. It must
/// call nothing that needs the device.
class Caller {
 public:
  virtual ~Caller() = default;

  /// Calls one of the four functions below, and adds the runtime's own libraries to the toolchain.
  virtual void set_up(Program& program) const = 0;
};

// Each chooses the toolchain and the device, and sets the value of its own name: "host", "cuda",
// "hip" or "opencl". The middle two also set "gpu", to the prefix of their calls.

/// The program opens these libraries, named as --load or the adapter names them. See kit/library.
void on_host(Program& program, const std::vector<std::string>& libraries);
void on_cuda(Program& program, const Description& about);
void on_hip(Program& program, const Description& about);
void on_opencl(Program& program, const Description& about);

/// What the operands of a program are like.
struct Arrays {
  bool guarded = false;  ///< They have `may_write` and `check_the_rest`.
  bool sparse = false;   ///< Only the elements that the program names are filled and copied.
  Edge edge = Edge::none;
};

/// Gives the program the type Array of kit/array, in the memory that its runtime uses. It sets the
/// values "guarded", "sparse" and "edge".
void use_arrays(Program& program, Arrays arrays);

/// The shortest C++ expression of type double, or of type float, that has exactly this value.
std::string literal(double value);
std::string literal(float value);

/// A C++ string literal that holds any text.
std::string string_literal(std::string_view text);

/// With commas between them, in lines of a readable length.
std::string listed(std::span<const std::string> items);

/// Throws Unsupported, with the reason, if no program can show the fault.
using Writer = std::function<void(const AnyCase&, const Caller&, const Fault&, Program&)>;

void add_writer(std::string_view area, Writer writer);

/// Call it to initialise a variable at namespace scope. It gives true. Interface is the area's own
/// kind of Caller, whose `set_up` has been called.
template <class Case, class Interface>
bool register_writer(const char* area, void (*write)(const Case&, const Interface&, const Fault&,
                                                     Program&)) noexcept {
  add_writer(area,
             [write](const AnyCase& c, const Caller& caller, const Fault& fault, Program& program) {
               const auto* own = dynamic_cast<const Interface*>(&caller);
               if (own == nullptr) throw Error("the adapter gave a caller of another area");
               write(c.as<Case>(), *own, fault, program);
             });
  return true;
}

}  // namespace mathcts::repro
