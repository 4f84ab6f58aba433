#include "blas/repro/operand_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mathcts/text.hpp"

namespace mathcts::blas {
namespace {

constexpr std::int64_t most_listed_starts = 64;

/// Which of the case's sizes the operand has as this one of its own.
std::string size_name(Case c, std::size_t operand, bool of_columns) {
  c.m = 101;
  c.n = 102;
  c.k = 103;
  const Shape shape = shape_of(c, operand);
  const std::int64_t size = of_columns                     ? shape.columns
                            : c.about().is_matrix(operand) ? shape.rows
                                                           : shape.rows * shape.columns;
  return size < c.m ? std::to_string(size) : std::string(1, std::string_view("mnk").at(size - c.m));
}

std::string plus(const std::string& text, std::int64_t number) {
  if (number == 0) return text;
  return fmt::format("{} {} {}", text, number < 0 ? '-' : '+', std::abs(number));
}

/// From the start of its batch.
std::string formula_of_place(const OperandText& o) {
  const std::string step = o.step_name();
  if (o.c.about().is_vector(o.index))
    return o.p.step < 0 ? fmt::format("(i + 1 - {}) * {}", o.rows, step) : "i * " + step;
  const std::string& line = o.p.by_columns ? o.column : o.row;
  const std::string& within = o.p.by_columns ? o.row : o.column;
  if (o.p.packing == Packing::full) return fmt::format("{} + {} * {}", within, line, step);
  if (o.p.packing == Packing::band)
    return fmt::format("{} + {} * {}", plus(within + " - " + line, o.p.origin), line, step);
  return o.p.growth > 0 ? fmt::format("{0} + {1} * ({1} + 1) / 2", within, line)
                        : fmt::format("{0} + {1} * n - {1} * ({1} + 1) / 2", within, line);
}

}  // namespace

OperandText::OperandText(const Case& of, std::size_t position)
    : c(of), index(position), rows(size_name(c, index, false)), columns(size_name(c, index, true)) {
  values = fmt::format("{}{}{:c}", is_written ? "old_" : "", p.op == Op::n ? "" : "op_",
                       std::toupper(name.front()));
  if (!is_matrix) columns = "1";
  if (c.about().batching != Batching::listed || c.batch <= most_listed_starts) return;
  // Too many to write out, so they descend evenly.
  const Storage& storage = c.storage.at(index);
  operand.stride = storage.shared ? 0 : (((p.extent / 8) + 2) * 8) + storage.gap;
  operand.elements = storage.offset + ((c.batch - 1) * operand.stride) + p.extent;
}

Words OperandText::indices(const std::string& i, const std::string& j) const {
  if (is_matrix) return c.right ? Words{j, i} : Words{i, j};
  if (is_result && p.rows == 1) return {};
  return {i == "0" ? j : i};
}

Words OperandText::input_indices(const std::string& i, const std::string& j) const {
  Words all = indices(i, j);
  if (is_batched && !c.storage.at(index).shared) all.insert(all.begin(), "t");
  if (c.callers * c.streams > 1) all.insert(all.begin(), "caller");
  return all;
}

std::string OperandText::input(const std::string& i, const std::string& j) const {
  const Words all = input_indices(i, j);
  return in_table ? fmt::format("{}[{}]", values, fmt::join(all, "]["))
                  : fmt::format("{}({})", values, fmt::join(all, ", "));
}

std::string OperandText::at(const std::string& i, const std::string& j) const {
  Words all = indices(i, j);
  if (!is_matrix && !c.about().is_vector(index))
    return all.empty() ? std::to_string(operand.start()) : plus(all.front(), operand.start());
  if (is_batched) all.insert(all.begin(), "t");
  return fmt::format("{}_at({})", name, fmt::join(all, ", "));
}

std::string OperandText::entry(int part) const {
  if (indices(row, column).empty()) return std::to_string((operand.start() * width) + part);
  std::string element = at(row, column);
  if (width == 1) return element;
  return plus(element.ends_with(')') ? "2 * " + element : "2 * (" + element + ')', part);
}

std::string OperandText::got(const std::string& i, const std::string& j) const {
  if (holds != Parameter::Holds::elements) return fmt::format("{}[{}]", name, entry(0));
  return fmt::format(fmt::runtime(width == 1 ? "{}[{}]" : "get({}, {})"), name, at(i, j));
}

std::string OperandText::place(const std::string& label) const {
  Words all = indices(row, column);
  std::string format = label + std::array{"", "[%ld]", "[%ld, %ld]"}.at(all.size());
  if (is_batched) {
    format += " of batch %ld";
    all.emplace_back("t");
  }
  if (c.callers * c.streams > 1) {
    format += c.callers > 1 ? " of caller %ld" : " of stream %ld";
    all.emplace_back("caller + 1");
  }
  all.insert(all.begin(), repro::string_literal(format));
  return fmt::to_string(fmt::join(all, ", "));
}

std::string OperandText::along(Band band, const std::string& i, const std::string& variable) const {
  std::string begin = band.below == Band::whole ? "0" : plus(i, -band.below);
  std::string end = band.above == Band::whole ? columns : plus(i, band.above + 1);
  if (p.packing == Packing::band) {
    if (band.below > 0) begin = fmt::format("std::max(0L, {})", begin);
    end = fmt::format("std::min({}, {})", columns, end);
  }
  return fmt::format("for (long {0} = {1}; {0} < {2}; ++{0})", variable, begin, end);
}

std::string OperandText::for_each(const std::string& body) const {
  if (is_empty) return "";
  Words heads;
  if (is_batched) heads.push_back(counting("t", "batch"));
  if (!indices(row, column).empty()) heads.push_back(counting(row, rows));
  if (is_matrix) heads.push_back(along(p.stored_band(), row, column));
  return nested(heads, body);
}

std::string OperandText::placing() const {
  if (!is_matrix && !c.about().is_vector(index)) return "";
  const std::int64_t offset = c.storage.at(index).offset;
  std::string text;
  std::string sum = plus(formula_of_place(*this), offset);
  if (c.about().batching == Batching::strided) sum += " + t * stride_" + name;
  if (c.about().batching == Batching::listed) {
    const std::string start =
        c.batch == 0 || c.batch > most_listed_starts
            ? plus(fmt::format("(batch - 1 - t) * {}", operand.stride), offset)
            : fmt::format("std::vector<long>{{{}}}[t]", fmt::join(operand.starts, ", "));
    text = fmt::format("long {}_start(long t) {{ return {}; }}\n", name, start);
    sum = fmt::format("{}_start(t) + {}", name, formula_of_place(*this));
  }
  if (is_empty) return text;
  return text + fmt::format("long {}_at({}long i{}) {{ return {}; }}\n", name,
                            is_batched ? "long t, " : "", is_matrix ? ", long j" : "", sum);
}

std::string counting(const std::string& variable, const std::string& end) {
  return fmt::format("for (long {0} = 0; {0} < {1}; ++{0})", variable, end);
}

std::string nested(const Words& heads, std::string body) {
  if (body.ends_with('\n')) body.pop_back();
  bool braces = body.find('\n') != std::string::npos;
  for (auto head = heads.rbegin(); head != heads.rend(); ++head, braces = false) {
    body = fmt::format("{}{}\n  {}{}", *head, braces ? " {" : "",
                       fmt::join(split(body, "\n"), "\n  "), braces ? "\n}" : "");
  }
  return body + '\n';
}

std::string number_text(const Case& c, Scalar z, bool complex) {
  const auto part = [&c](double x) {
    if (std::abs(x) < 1e9 && x == std::rint(x) && (x != 0 || !std::signbit(x)))
      return fmt::format("{:.0f}", x);
    return precision_of(c.type) == Precision::f64 ? repro::literal(x)
                                                  : repro::literal(static_cast<float>(x));
  };
  return complex ? fmt::format("{{{}, {}}}", part(z.real()), part(z.imag())) : part(z.real());
}

}  // namespace mathcts::blas
