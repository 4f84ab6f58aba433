// A reproducer's inputs. A few are written out, and more are drawn as ../inputs.cpp draws them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "matmul/probe.hpp"
#include "matmul/repro/parts.hpp"
#include "matmul/scales.hpp"

namespace mathcts::matmul {
namespace {

using repro::Values;
using repro::when;

std::string number(double x) {
  if (x == std::trunc(x) && std::abs(x) < 1e9) return fmt::to_string(x + 0.0);
  return static_cast<float>(x) == x && fmt::to_string(x).size() > 12
             ? repro::literal(static_cast<float>(x))
             : repro::literal(x);
}

template <class At>
std::string numbers(std::int64_t count, At at) {
  std::vector<std::string> all(count);
  for (std::int64_t i = 0; i < count; ++i) all[i] = number(at(i));
  return repro::listed(all);
}

std::string hex(std::uint64_t bits) { return fmt::format("{:#x}u", bits); }

std::int64_t count_of_lines(const Case& c, Part part) {
  return line_number(c, part, c.batch - 1, part == Part::a ? c.m : c.n);
}

std::string lines_of(const Case& c, Part part, const Lines& lines) {
  std::vector<std::string> all(count_of_lines(c, part));
  for (std::int64_t i = 0; i < std::ssize(all); ++i) {
    all[i] = '{' +
             numbers(c.k,
                     [&](std::int64_t l) {
                       return (lines.is_negated(i) ? -1 : 1) *
                              lines.numbers[(lines.line_of(i) * c.k) + l];
                     }) +
             '}';
  }
  return c.k < 5 ? repro::listed(all) : fmt::to_string(fmt::join(all, ",\n"));
}

Values of_probe(const Case& c, const Inputs& inputs, const repro::Fault& fault) {
  const std::vector<int> experiments = experiments_of(c, fault.check);
  std::vector<std::string> terms;
  for (const int i : experiments) {
    for (std::int64_t l = 0; l < c.k; ++l) {
      const double a = inputs.a.numbers[(i * c.k) + l];
      if (a != 0)
        terms.push_back(
            fmt::format("{{{}, {}, {:a}, {:a}}}", i, l, a, inputs.b.numbers[(i * c.k) + l]));
    }
  }
  return {{"probe", "1"},
          {"written_out", "1"},
          {"terms", repro::listed(terms)},
          {"experiments", fmt::to_string(fmt::join(experiments, ", "))}};
}

Values of_drawing(const Case& c, const Inputs& in) {
  const bool of_a = c.input == Input::digits_a;
  const std::int64_t least = ((of_a ? in.a : in.b).most + 1) / 2;
  const auto sign = [](const Lines& lines) { return lines.flips ? "plus_or_minus()" : "1"; };
  // A small format holds half of each number too.
  const auto fraction = [](Type type) {
    return digits_and_least(stored_as(type), is_small(type) ? 2 : 1);
  };
  return {{std::string(name_of(c.input)), "1"},
          {"state", hex(std::bit_cast<std::uint64_t>(in.start))},
          {"count_a", std::to_string(in.a.count)},
          {"count_b", std::to_string(in.b.count)},
          {"salt_a", hex(in.a.salt)},
          {"salt_b", hex(in.b.salt)},
          {"signed_b", when(in.b.flips)},
          {"unsigned", in.b.flips ? "" : ", false"},
          {"lone", std::to_string(std::min<std::int64_t>(c.k, 2 + (c.k % 2)))},
          {"thinning", in.thinning > 1 ? std::to_string(in.thinning) : ""},
          {"most_a", std::to_string(in.a.most)},
          {"most_b", std::to_string(in.b.most)},
          {"alone_a", std::to_string(in.a.most_alone)},
          {"alone_b", std::to_string(in.b.most_alone)},
          {"full", of_a                         ? "A"
                   : c.input == Input::digits_b ? "B"
                                                : ""},
          {"picker", of_a ? "B" : "A"},
          {"full_sign", sign(of_a ? in.a : in.b)},
          {"picker_sign", sign(of_a ? in.b : in.a)},
          {"least_full", std::to_string(least)},
          {"most_full", std::to_string((2 * least) - 1)},
          {"over", is_integer(c.types.a) ? "" : fmt::format(" / {}", least)},
          {"inexact", when(!c.is_exact())},
          {"fraction_a", fraction(c.types.a)},
          {"fraction_b", fraction(c.types.b)},
          {"widest", std::to_string(in.widest)}};
}

std::string step_of(const Case& c, Part part, const Lines& lines) {
  const Scales scales(c, part, lines);
  const std::string name = fmt::format("step_{}", operand_names[part]);
  if (c.scaling == Scaling::tensor)
    return fmt::format("double {}(long, long) {{ return {}; }}\n", name,
                       Scales::steps.at(scales.step_at(0, 0)));
  return fmt::format(
      "double {}(long line, long l) {{ return 0.5 * (1 << mix({} + line / {} * {} + l / {}) % 3); "
      "}}\n",
      name, hex(scales.salt()), scales.height(), scales.runs(), scales.run());
}

/// A short one is written out, and a long one picks from the table.
void add_scatter(const std::string& name, const Scatter& scatter, std::int64_t count,
                 const std::string& call, const std::string& index, Values& values) {
  const bool listed = count <= std::ssize(scatter.numbers);
  values["listed_" + name] = when(listed);
  values["salt_" + name] = hex(scatter.salt);
  values[name + "_numbers"] =
      numbers(std::min(count, std::ssize(scatter.numbers)),
              [&](std::int64_t i) { return listed ? scatter.at(i) : scatter.numbers.at(i); });
  values[name + "_at"] =
      listed ? fmt::format("{}[{}]", call, index) : fmt::format("{}({})", call, index);
}

}  // namespace

std::string digits_and_least(Type type, double times) {
  const Format& format = format_of(type);
  return fmt::format("{}, 0x1p{}", format.digits,
                     is_integer(type) ? 0 : std::ilogb(times * format.least));
}

void describe_numbers(const Case& c, const Inputs& inputs, const repro::Fault& fault,
                      Values& values) {
  const auto counts_on = [&c](Part part) { return c.batch > 1 && !c.storage[part].shared; };
  values["row"] = counts_on(Part::a) ? "(item * m + i)" : "i";
  values["column"] = counts_on(Part::b) ? "(item * n + j)" : "j";
  values["special"] = c.input < Input::nan ? "" : c.input == Input::nan ? "NAN" : "INFINITY";
  const double count =
      static_cast<double>(count_of_lines(c, Part::a) + count_of_lines(c, Part::b)) *
      static_cast<double>(c.k);
  if (c.probe) {
    values.merge(of_probe(c, inputs, fault));
  } else if (count <= (c.input <= Input::sums ? 400 : 120)) {
    values.insert({{"written_out", "1"},
                   {"rows", lines_of(c, Part::a, inputs.a)},
                   {"columns", lines_of(c, Part::b, inputs.b)}});
  } else {
    values.merge(of_drawing(c, inputs));
  }
  if (c.scaling != Scaling::none)
    values["steps"] = step_of(c, Part::a, inputs.a) + step_of(c, Part::b, inputs.b);

  std::string index = !c.broadcast ? "j * m + i" : c.row_major ? "j * m" : "i";
  if (c.batch > 1 && (c.in_place || counts_on(Part::c))) index.insert(0, "item * m * n + ");
  add_scatter("c", inputs.c, index_in_c(c, c.batch - 1, c.m - 1, c.n - 1) + 1, "C", index, values);
  add_scatter("bias", inputs.bias, c.m, "Bias", "i", values);
}

}  // namespace mathcts::matmul
