#include <fmt/format.h>

#include "mathcts/id_fields.hpp"
#include "mathcts/matmul/case.hpp"
#include "mathcts/text.hpp"

namespace mathcts::matmul {
namespace {

template <class Visitor>
void visit_types(Visitor& v, Case& c) {
  Types& t = c.types;
  v.choice("b", t.b, t.a);
  v.choice("sum", t.sum, Types{t.a}.sum);
  v.choice("out", t.out, t.sum);
  v.choice("c", t.c, t.out);
  v.choice("mode", c.mode);
}

template <class Visitor>
void visit_scalar(Visitor& v, const char* name, double& value, double usual, const Format& format) {
  v.field(
      name, [&] { return value == usual ? "" : format.text(value); },
      // Adding 0 makes a zero positive, so that it has one spelling.
      [&](const std::string& text) {
        value = format.round(parse_real(text, Precision::f64)) + 0.0;
      });
}

template <class Visitor>
void visit_storage(Visitor& v, Case& c, Part part) {
  if (part == Part::c && c.in_place) return;
  Storage& storage = c.storage[part];
  const std::string letter = lower_case(name_of(part));
  if (part != Part::c || !c.broadcast) {
    Case packed = c;
    packed.storage = {};
    const std::int64_t least = layout_of(packed, part).ld;
    std::int64_t ld = least + storage.pad;
    v.number("ld" + letter, ld, least);
    storage.pad = ld - least;
  }
  v.number("off" + letter, storage.offset, 0);
  if (c.batch == 1) return;
  v.flag("same-" + letter, storage.shared);
  if (!storage.shared) v.number("gap" + letter, storage.gap, 0);
}

template <class Visitor>
void visit_problem(Visitor& v, Case& c) {
  v.number("batch", c.batch, 1);
  v.flag("row", c.row_major);
  v.field(
      "trans", [&] { return std::string{c.trans_a ? 't' : 'n', c.trans_b ? 't' : 'n'}; },
      [&](const std::string& text) {
        if (text.size() != 2 || text.find_first_not_of("nt") != std::string::npos)
          throw Error("'trans' must be one of nn, nt, tn, tt");
        c.trans_a = text[0] == 't';
        c.trans_b = text[1] == 't';
      });
  visit_scalar(v, "alpha", c.alpha, 1, format_of(c.types.scalars()));
  visit_scalar(v, "beta", c.beta, 0, format_of(c.types.scalars()));
  v.flag("device-scalars", c.device_scalars);
  v.flag("inplace", c.in_place);
  v.flag("broadcast", c.broadcast);
  for (const Part part : matrices) visit_storage(v, c, part);
  v.choice("scales", c.scaling);
  v.flag("bias", c.bias);
  v.choice("then", c.activation);
  v.choice("aux", c.auxiliary);
  v.flag("amax", c.amax);
  v.choice("workspace", c.workspace);
  v.choice("edge", c.edge);
  v.number("threads", c.threads, 0);
  v.choice("input", c.input);

  Choice& choice = c.algorithms;
  v.field(
      "algos",
      [&] {
        return choice.count == Choice::every ? "all"
               : choice.count == 0           ? ""
                                             : std::to_string(choice.count);
      },
      [&](const std::string& text) {
        choice.count = text == "all" ? Choice::every : parse_size(text);
        if (text != "all" && choice.count < 1)
          throw Error("algos must be 'all' or a positive number");
      });
  v.number("splits", choice.splits, 1);
  v.number("part", choice.part, 1);
  v.number("parts", choice.parts, 1);
}

template <class Visitor>
void visit_fields(Visitor& v, Case& c) {
  visit_types(v, c);
  if (!c.probe) visit_problem(v, c);
  v.field(
      "algo", [&] { return c.algorithms.name; },
      [&](const std::string& text) { c.algorithms.name = text; });
}

Case parse(Id& id) {
  if (id.operation != "gemm" && id.operation != "probe")
    throw Error(fmt::format("the operation '{}' is not one of gemm, probe", id.operation));
  Case c = probe_of({word<Type>("the format", id.format)}, Mode::strict);
  if (id.operation == "gemm") {
    c = {.types = c.types};
    const auto sizes = parse_integers("the size", id.next_word("matmul/gemm/FORMAT/MxNxK"), "x");
    if (sizes.size() != 3) throw Error("gemm needs 3 sizes");
    if (std::ranges::min(sizes) < 1 || std::ranges::max(sizes) > INT32_MAX)
      throw Error("each size must be from 1 to 2^31 - 1");
    std::tie(c.m, c.n, c.k) = std::tuple(sizes[0], sizes[1], sizes[2]);
  }
  IdReader reader{id};
  visit_fields(reader, c);
  id.finish();
  if (const std::string why = flaw(c); !why.empty()) throw Error(why);
  return c;
}

}  // namespace

std::string to_id(const Case& c) {
  Case copy = c;
  IdWriter writer{c.probe
                      ? fmt::format("matmul/probe/{}", name_of(c.types.a))
                      : fmt::format("matmul/gemm/{}/{}x{}x{}", name_of(c.types.a), c.m, c.n, c.k)};
  visit_fields(writer, copy);
  return writer.text;
}

Case parse_id(std::string_view id) { return read_id("matmul", id, parse); }

}  // namespace mathcts::matmul
