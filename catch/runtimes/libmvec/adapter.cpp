// glibc's libmvec, and any library with the vector function ABI, whose functions compiled loops
// call. Each instruction set that the library and the processor both have is a target.
#include "mathcts/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <filesystem>

#include "calls.hpp"
#include "mathcts/library_set.hpp"
#include "mathcts/math/backend.hpp"
#include "mathcts/math/caller.hpp"
#include "mathcts/math/catalogue.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::libmvec {
namespace {

struct EntryPoint {
  std::string name;
  Symbol symbol;
  Form form = Form::plain;
};

/// Such as _ZGVdN4v_sin. Its symbol is null if the library has none.
EntryPoint entry_point(const LibrarySet& libraries, const InstructionSet& set,
                       const math::Function& function, Precision precision) {
  const auto find = [&](const std::string& parameters, Form form) {
    const std::string name =
        fmt::format("_ZGV{}N{}{}_{}{}", set.letter, set.bytes / bytes_of(precision), parameters,
                    function.family(), precision == Precision::f32 ? "f" : "");
    return EntryPoint{name, libraries.find(name), form};
  };
  if (function.family() != "sincos") return find(std::string(function.arity(), 'v'), Form::plain);
  EntryPoint linear = find(fmt::format("vl{0}l{0}", bytes_of(precision)), Form::to_arrays);
  // With AVX alone, pointers travel in narrower registers than numbers do.
  return linear.symbol || set.letter == 'c' ? linear : find("vvv", Form::to_pointers);
}

template <class T>
class VectorKernel final : public math::Kernel {
 public:
  VectorKernel(EntryPoint entry, const InstructionSet& set, const math::Function& function)
      : entry_(std::move(entry)), set_(set), function_(function) {}

  const void* evaluate(const math::Arguments& arguments) override {
    const std::size_t lanes = set_.bytes / sizeof(T);
    const std::size_t vectors = (arguments.count + lanes - 1) / lanes;
    std::array<const void*, 3> arrays{};
    for (std::size_t i = 0; i < function_.arity(); ++i) {
      arrays.at(i) = arguments.arrays.at(i);
      if (arguments.count % lanes == 0) continue;
      // The lanes that are left over repeat the last input, so they take no path of their own.
      const std::span given(static_cast<const T*>(arrays.at(i)), arguments.count);
      padded_.at(i).assign(given.begin(), given.end());
      padded_.at(i).resize(vectors * lanes, given.back());
      arrays.at(i) = padded_.at(i).data();
    }
    first_.resize(vectors * lanes);
    second_.resize(vectors * lanes);
    (sizeof(T) == sizeof(float) ? set_.on_floats : set_.on_doubles)(
        {entry_.symbol.address, entry_.form, vectors, arrays[0], arrays[1], arrays[2],
         first_.data(), second_.data()});
    return function_.name == "sincos_cos" ? second_.data() : first_.data();
  }

  const float* sweep(std::uint32_t first, std::size_t count) override {
    swept_.resize(count);
    for (float& x : swept_) x = std::bit_cast<float>(first++);
    return static_cast<const float*>(evaluate({count, {swept_.data()}}));
  }

 private:
  EntryPoint entry_;
  const InstructionSet& set_;
  const math::Function& function_;
  std::array<std::vector<T>, 3> padded_;
  std::vector<T> first_;
  std::vector<T> second_;
  std::vector<float> swept_;
};

class VectorBackend final : public math::Backend {
 public:
  VectorBackend(const LibrarySet& libraries, const InstructionSet& set)
      : libraries_(libraries), set_(set) {}

  [[nodiscard]] std::optional<std::string> cannot(const math::Case& c) const override {
    if (bytes_of(c.precision) == 2) return "the library's interface has no 16-bit types";
    if (c.fast) return "the library has no fast forms";
    if (c.rounding != math::Rounding::nearest) return "vector functions only round to nearest";
    if (c.width != 1 && static_cast<std::size_t>(c.width) != lanes(c))
      return "its registers have another width";
    constexpr std::array<std::string_view, 10> with_integers{
        "ilogb", "lrint", "lround", "llrint", "llround",
        "frexp", "modf",  "remquo", "fract",  "sincospi"};
    const math::Function& function = math::function_named(c.function);
    if (std::ranges::count(with_integers, function.family()) != 0 ||
        function.shape == math::Shape::with_integer || function.arity() > 3 ||
        function.name.starts_with("is") || function.name == "signbit")
      return "only functions from reals to reals, and sincos, are called";
    const EntryPoint entry = entry_point(libraries_, set_, function, c.precision);
    return entry.symbol ? std::nullopt : std::optional("the library has no " + entry.name);
  }

  [[nodiscard]] std::size_t lanes(const math::Case& c) const override {
    return set_.bytes / bytes_of(c.precision);
  }

  std::unique_ptr<math::Kernel> kernel(const math::Case& c) override {
    const math::Function& function = math::function_named(c.function);
    const EntryPoint entry = entry_point(libraries_, set_, function, c.precision);
    if (c.precision == Precision::f32)
      return std::make_unique<VectorKernel<float>>(entry, set_, function);
    return std::make_unique<VectorKernel<double>>(entry, set_, function);
  }

 private:
  const LibrarySet& libraries_;
  const InstructionSet& set_;
};

class VectorCaller final : public math::Caller {
 public:
  VectorCaller(std::vector<std::string> names, const InstructionSet& set)
      : names_(std::move(names)), set_(set) {}

  void set_up(repro::Program& program) const override {
    program.values["by_address"] = repro::when(true);
    if (!set_.feature.empty())
      program.add(fmt::format(
          R"(if (!__builtin_cpu_supports("{0}")) cannot_run("the processor has no {0}");)",
          set_.feature));
    repro::on_host(program, names_);
  }

  void define(const math::Case& c, repro::Mapping& mapping,
              repro::Program& program) const override {
    mapping.lanes = set_.bytes / bytes_of(c.precision);
    mapping.repeats_last = true;
    const EntryPoint entry =
        entry_point(LibrarySet(names_), set_, math::function_named(c.function), c.precision);
    const repro::Mapping pointers{
        "", "", entry.form == Form::to_pointers ? 2 * sizeof(void*) / bytes_of(c.precision) : 0};
    const char* results = c.function == "sincos" ? "sines" : "cosines";
    program.define(program.text(
        "libmvec/evaluate", mapping.values({{"symbol", entry.name},
                                            {"bytes", std::to_string(set_.bytes)},
                                            {"feature", std::string(set_.feature)},
                                            {"sincos", entry.form == Form::plain ? "" : results},
                                            {"vector_types", mapping.each("Vector", ", ")},
                                            {"vectors", mapping.each("*(Vector*)&in{1}[i]", ", ")},
                                            {"pointer_types", pointers.each("Pointers", ", ")},
                                            {"pointers", pointers.each("p[{1}]", ", ")}})));
  }

 private:
  std::vector<std::string> names_;
  const InstructionSet& set_;
};

const InstructionSet& set_named(const std::string& name) {
  const auto set = std::ranges::find(instruction_sets(), name, &InstructionSet::name);
  if (set == instruction_sets().end()) throw Absent("there is no instruction set " + name);
  return *set;
}

class VectorAdapter final : public Adapter {
 public:
  explicit VectorAdapter(const std::vector<std::string>& names)
      : names_(names.empty() ? std::vector<std::string>{"libmvec.so.1"} : names) {}

  std::vector<Description> discover() override {
    std::vector<Description> found;
    for (const InstructionSet& set : instruction_sets()) {
      const auto defined = [&](const math::Function& function) {
        return entry_point(libraries_, set, function, Precision::f32).symbol ||
               entry_point(libraries_, set, function, Precision::f64).symbol;
      };
      if ((set.feature.empty() || processor_has(set.feature)) &&
          std::ranges::any_of(math::catalogue(), defined))
        found.push_back(describe(set));
    }
    if (found.empty())
      throw Absent(
          "it defines no vector function that this processor can run, such as _ZGVbN2v_sin");
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<VectorBackend>(libraries_, set_named(device));
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<VectorCaller>(names_, set_named(about.device.key));
  }

 private:
  [[nodiscard]] Description describe(const InstructionSet& set) const {
    Description about;
    about.device.key = set.name;
    about.version = "0";
    about.libraries = libraries_.paths();
    about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    // It is a part of this process's glibc if it lies beside that one's libm.
    const std::filesystem::path file = about.libraries.front();
    const std::filesystem::path libm = LibrarySet({"libm.so.6"}).paths().front();
    if (file.filename().string().starts_with("libmvec") &&
        file.parent_path() == libm.parent_path()) {
      about.version = about.components["libmvec"] = glibc_version();
      about.version_text = "glibc " + about.version;
    }
    return about;
  }

  std::vector<std::string> names_;
  LibrarySet libraries_{names_};
};

}  // namespace
}  // namespace mathcts::libmvec

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& libraries) {
  return std::make_unique<mathcts::libmvec::VectorAdapter>(libraries).release();
}
