// The parts of a reproducer that are the same for every runtime.
#pragma once

#include "mathcts/matmul/caller.hpp"
#include "matmul/inputs.hpp"

namespace mathcts::matmul {

/// Sets the values that the templates matmul/numbers and matmul/draw take, and those by which the
/// others read the numbers: "written_out", "row", "column", "c_at" and "bias_at".
void describe_numbers(const Case& c, const Inputs& inputs, const repro::Fault& fault,
                      repro::Values& values);

/// Statements that hold the outputs against the reference.
std::string write_values_check(const Case& c, const Inputs& inputs, const repro::Fault& fault,
                               const repro::Program& program);

/// Of the matrix in memory, where the element of op(X) is in that row and column.
std::string index_in(const Case& c, Part part, std::string row, std::string column);

/// The statements for each i below `rows`, each j below `columns` and each `item` of the batch.
std::string for_each(const repro::Program& program, std::int64_t batches, std::string_view rows,
                     std::string_view columns, const std::string& statements);

/// The arguments of the program's last_place.
std::string digits_and_least(Type type, double times = 1);

}  // namespace mathcts::matmul
