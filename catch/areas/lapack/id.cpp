#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mathcts/id_fields.hpp"
#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {
namespace {

template <class Visitor>
void visit_arguments(Visitor& v, Case& c) {
  const Descriptor& about = c.about();
  if (about.takes("k")) v.number("k", c.k, c.routine == Routine::orgqr || c.right ? c.n : c.m);
  if (about.takes("nrhs")) v.number("nrhs", c.nrhs, 1);
  if (about.takes("trans")) v.choice("trans", c.trans);
  if (about.takes("uplo")) v.flag("upper", c.upper);
  if (about.takes("unit")) v.flag("unit", c.unit);
  if (about.takes("itype")) v.number("itype", c.itype, 1);
  if (!about.jobs.empty()) {
    v.field(
        "jobs", [&] { return c.jobs == Case{.routine = c.routine}.job_letters() ? "" : c.jobs; },
        [&](const std::string& text) { c.jobs = text; });
  }
  if (about.takes("range")) v.choice("range", c.range);
  if (c.range == Range::all) return;
  v.number("first", c.first, 1);
  v.number("last", c.last, c.n);
}

template <class Visitor>
void visit_fields(Visitor& v, Case& c) {
  if (c.about().takes("side")) v.flag("right", c.right);
  visit_arguments(v, c);
  v.number("batch", c.batch, 0);
  v.choice("matrix", c.matrix);
  v.number("scale", c.scale, 0);
  v.choice("defect", c.defect);
  if (c.defect == Defect::zero_row || c.defect >= Defect::nan) v.number("row", c.row, 1);
  if (c.defect != Defect::zero_row && c.defect != Defect::none) v.number("column", c.column, 1);
  if (c.defect != Defect::none) v.number("bad", c.bad, 1);
  v.flag("int64", c.int64);
  v.number("pad-a", c.pad_a, 0);
  if (std::ranges::any_of(std::array{Part::b, Part::left, Part::right},
                          [&c](Part part) { return layout_of(c, part).present(); }))
    v.number("pad", c.pad, 0);
  v.number("offset", c.offset, 0);
  v.choice("edge", c.edge);
  v.flag("least-workspace", c.least_workspace);
  v.number("threads", c.threads, 0);
  v.number("callers", c.callers, 1);
}

Routine routine_named(const std::string& name, Type type) {
  std::vector<std::string_view> all;
  for (const Descriptor& about : routines()) {
    if (about.real_name == name || about.complex_name == name) return about.routine;
    if (!about.name(type).empty()) all.push_back(about.name(type));
  }
  throw Error(fmt::format("the routine '{}' is not one of {}", name, fmt::join(all, ", ")));
}

Case parse(Id& id) {
  const Type type = word<Type>("the type", id.format);
  Case c{.routine = routine_named(id.operation, type), .type = type};
  const auto sizes = parse_integers("the size", id.next_word("lapack/ROUTINE/TYPE/SIZE"), "x");
  if (sizes.size() != (c.about().takes("m") ? 2 : 1))
    throw Error(c.about().takes("m") ? "it needs two sizes, as MxN" : "it needs one size");
  c.m = sizes.front();
  c.n = sizes.back();
  IdReader reader{id};
  visit_fields(reader, c);
  id.finish();
  if (const std::string why = flaw(c); !why.empty()) throw Error(why);
  return c;
}

}  // namespace

std::string to_id(const Case& c) {
  Case copy = c;
  IdWriter writer{fmt::format("lapack/{}/{}/{}{}", c.about().name(c.type), name_of(c.type),
                              c.about().takes("m") ? fmt::format("{}x", c.m) : "", c.n)};
  visit_fields(writer, copy);
  return writer.text;
}

Case parse_id(std::string_view id) { return read_id("lapack", id, parse); }

}  // namespace mathcts::lapack
