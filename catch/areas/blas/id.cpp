#include <fmt/format.h>
#include <fmt/ranges.h>

#include <climits>
#include <utility>

#include "blas/placement.hpp"
#include "mathcts/format.hpp"
#include "mathcts/id_fields.hpp"
#include "mathcts/names.hpp"
#include "mathcts/text.hpp"

namespace mathcts::blas {
namespace {

template <class Visitor>
void visit_ops(Visitor& v, Case& c) {
  const std::size_t count = c.about().takes(Option::trans_b) ? 2 : 1;
  v.field(
      "trans",
      [&] { return fmt::format("{}{}", name_of(c.op_a), name_of(c.op_b)).substr(0, count); },
      [&](const std::string& text) {
        if (text.size() != count) throw Error("'trans' needs " + counted(count, "letter"));
        c.op_a = word<Op>("a transpose", text.substr(0, 1));
        if (count == 2) c.op_b = word<Op>("a transpose", text.substr(1));
      });
}

template <class Visitor>
void visit_scalar(Visitor& v, const char* name, Scalar& value, Precision precision) {
  v.field(
      name,
      [&] {
        const Format format(precision);
        const std::string real = format.text(value.real());
        return value.imag() == 0 ? real : fmt::format("{},{}", real, format.text(value.imag()));
      },
      [&](const std::string& text) {
        const auto parts = split(text, ",");
        if (parts.size() > 2) throw Error(fmt::format("'{}' has more than two parts", text));
        // Adding 0 makes a zero positive, so that it has one spelling.
        value = {parse_real(parts[0], precision) + 0.0,
                 parts.size() == 2 ? parse_real(parts[1], precision) + 0.0 : 0};
      });
}

template <class Visitor>
void visit_storage(Visitor& v, Case& c, std::size_t operand) {
  const Descriptor& about = c.about();
  Storage& storage = c.storage.at(operand);
  const std::string letter(about.operands.substr(operand, 1));
  if (about.is_vector(operand)) v.number("inc" + letter, storage.inc, 1);
  if (has_leading_dimension(c, operand)) {
    std::int64_t ld = placement_of(c, operand).step;
    const std::int64_t least = ld - storage.pad;
    v.number("ld" + letter, ld, least);
    storage.pad = ld - least;
  }
  if (about.sizes > 0) v.number("off" + letter, storage.offset, 0);
  if (about.batching == Batching::none) return;
  v.number("gap" + letter, storage.gap, 0);
  v.flag("same-" + letter, storage.shared);
}

/// For a member that is an int.
template <class Visitor>
void visit_count(Visitor& v, const char* name, int& count, int usual) {
  std::int64_t wide = count;
  v.number(name, wide, usual);
  count = static_cast<int>(std::clamp<std::int64_t>(wide, -INT_MAX, INT_MAX));
}

template <class Visitor>
void visit_numbers(Visitor& v, Case& c) {
  const Precision precision = precision_of(c.type);
  v.field(
      "of",
      [&] {
        std::vector<std::string> texts(c.of.size());
        std::ranges::transform(c.of, texts.begin(),
                               [=](double x) { return Format(precision).text(x); });
        return fmt::format("{}", fmt::join(texts, ","));
      },
      [&](const std::string& text) {
        for (const std::string& x : split(text, ",")) c.of.push_back(parse_real(x, precision));
      });
}

template <class Visitor>
void visit_conditions(Visitor& v, Case& c) {
  v.choice("edge", c.edge);
  v.flag("int64", c.int64);
  visit_count(v, "threads", c.threads, 0);
  visit_count(v, "callers", c.callers, 1);
  visit_count(v, "streams", c.streams, 1);
}

template <class Visitor>
void visit_input(Visitor& v, Case& c) {
  v.field(
      "input", [&] { return c.about().sizes == 0 ? "" : name_of(c.input); },
      [&](const std::string& text) { c.input = word<Input>("the input", text); });
  v.field(
      "at", [&] { return fmt::format("{}", fmt::join(c.at, ",")); },
      [&](const std::string& text) {
        for (const std::string& place : split(text, ",")) c.at.push_back(parse_size(place));
      });
  visit_count(v, "scale", c.scale, 0);
  v.field(
      "in", [&] { return std::string(c.in == 0 ? 0 : 1, c.in); },
      [&](const std::string& text) {
        if (text.size() != 1) throw Error("'in' needs the letter of an operand");
        c.in = text.front();
      });
  v.flag("spread", c.spread);
  v.field(
      "misuse",
      [&] {
        if (c.misuse == Misuse::none) return std::string();
        const std::string name(name_of(c.misuse));
        return c.misuse < Misuse::small_ld ? name : name + ":" + c.about().operands[c.culprit];
      },
      [&](const std::string& text) {
        const auto parts = split(text, ":");
        c.misuse = word<Misuse>("the misuse", parts[0]);
        const bool has_culprit = c.misuse >= Misuse::small_ld;
        if (parts.size() != (has_culprit ? 2 : 1) || (has_culprit && parts[1].size() != 1))
          throw Error("the misuse must be as in bad-op or small-ld:a");
        if (has_culprit) c.culprit = c.about().operands.find(parts[1]);
      });
}

template <class Visitor>
void visit_fields(Visitor& v, Case& c) {
  const Descriptor& about = c.about();
  if (about.takes(Option::band)) v.number("k", c.kl, 0);
  if (about.takes(Option::bands)) {
    v.number("kl", c.kl, 0);
    v.number("ku", c.ku, 0);
  }
  if (about.batching != Batching::none) v.number("batch", c.batch, 1);
  if (about.takes(Option::order)) v.flag("row", c.row_major);
  if (about.takes(Option::trans_a)) visit_ops(v, c);
  if (about.takes(Option::side)) v.flag("right", c.right);
  if (about.takes(Option::uplo)) v.flag("upper", c.upper);
  if (about.takes(Option::diag)) v.flag("unit", c.unit);
  if (about.takes(Option::alpha)) visit_scalar(v, "alpha", c.alpha, precision_of(c.type));
  if (about.takes(Option::beta)) visit_scalar(v, "beta", c.beta, precision_of(c.type));
  visit_numbers(v, c);
  if (about.batching == Batching::listed) v.flag("each", c.each);
  for (std::size_t i = 0; i < about.operands.size(); ++i) visit_storage(v, c, i);
  visit_conditions(v, c);
  visit_input(v, c);
}

Case parse(Id& id) {
  Case c;
  c.routine = routine_named(id.operation);
  std::vector<std::string> given;
  if (c.about().sizes > 0) given = split(id.next_word("blas/ROUTINE/TYPE/SIZES"), "x");
  c.type = word<Type>("the type", id.format);
  if (c.about().form == Form::solve) c.input = Input::random;
  const std::vector<Size>& sizes = c.about().declared->sizes;
  if (given.size() != sizes.size())
    throw Error(fmt::format("{} needs {}", id.operation, counted(sizes.size(), "size")));
  for (std::size_t i = 0; i < sizes.size(); ++i) c.*sizes[i] = parse_size(given[i]);
  IdReader reader{id};
  visit_fields(reader, c);
  id.finish();
  if (const std::string why = flaw(c); !why.empty()) throw Error(why);
  return c;
}

}  // namespace

std::string to_id(const Case& c) {
  Case copy = c;
  IdWriter writer{fmt::format("blas/{}/{}", name_of(c.routine), name_of(c.type))};
  for (char before = '/'; const Size size : c.about().declared->sizes)
    writer.text += fmt::format("{}{}", std::exchange(before, 'x'), c.*size);
  visit_fields(writer, copy);
  return writer.text;
}

Case parse_id(std::string_view id) { return read_id("blas", id, parse); }

}  // namespace mathcts::blas
