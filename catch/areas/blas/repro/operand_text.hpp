// How a reproducer speaks of an operand.
//
// A row and a column are those of placement.hpp, and are given as the program's expressions. A
// vector has "0" for one of them. The program itself never has the equation transposed, so for a
// matrix on the right the two change places.
#pragma once

#include "blas/placement.hpp"
#include "mathcts/blas/caller.hpp"

namespace mathcts::blas {

using Words = std::vector<std::string>;

struct OperandText {
  OperandText(const Case& of, std::size_t position);

  const Case& c;
  std::size_t index;
  Placement p = placement_of(c, index);
  Operand operand = operand_of(c, index);
  std::string name{c.about().operands.substr(index, 1)};
  bool is_matrix = c.about().is_matrix(index);
  bool is_result = c.about().is_result(index);
  bool is_written = c.about().writes(index);
  bool is_empty = p.extent == 0 || c.batch == 0;
  bool is_batched = c.about().batching != Batching::none;
  Parameter::Holds holds = c.about().declared->operands[index].holds;
  int width = holds == Parameter::Holds::index ? 1 : element_of(c, index).width;

  // The variables of its loops, and where they end. Any vector is a column.
  std::string row = c.right ? "j" : "i";
  std::string column = !is_matrix ? "0" : c.right ? "i" : "j";
  std::string rows;
  std::string columns;

  std::string values;     ///< The name of the table or the function that has its input.
  bool in_table = false;  ///< Set by `define_inputs`.

  [[nodiscard]] Words indices(const std::string& i, const std::string& j) const;

  /// The same after those of the caller and the batch, if its input depends on them.
  [[nodiscard]] Words input_indices(const std::string& i, const std::string& j) const;

  /// Of the input, as a Value.
  [[nodiscard]] std::string input(const std::string& i, const std::string& j) const;
  [[nodiscard]] std::string input() const { return input(row, column); }

  /// In its Array, counted in elements.
  [[nodiscard]] std::string at(const std::string& i, const std::string& j) const;

  /// The entry of its Array that has this part of the element at its row and column.
  [[nodiscard]] std::string entry(int part) const;

  /// What its Array holds there, as a Value.
  [[nodiscard]] std::string got(const std::string& i, const std::string& j) const;
  [[nodiscard]] std::string got() const { return got(row, column); }

  /// A format and its arguments that name the element at its row and column.
  [[nodiscard]] std::string place(const std::string& label) const;

  /// The head of a loop of `variable` over what the band has in row `i`.
  [[nodiscard]] std::string along(Band band, const std::string& i,
                                  const std::string& variable) const;

  /// The statements, for each stored element of each batch.
  [[nodiscard]] std::string for_each(const std::string& body) const;

  [[nodiscard]] std::string step_name() const { return (is_matrix ? "ld" : "inc") + name; }

  /// The functions NAME_start and NAME_at, as far as it needs them.
  [[nodiscard]] std::string placing() const;
};

/// The head of a loop from 0.
std::string counting(const std::string& variable, const std::string& end);

/// The body in these loops, of which the first is the outermost.
std::string nested(const Words& heads, std::string body);

/// The shortest literal of the case's type, or of its Real.
std::string number_text(const Case& c, Scalar z, bool complex);

/// Gives the program each operand's input.
void define_inputs(std::vector<OperandText>& operands, std::uint64_t seed, repro::Program& program);

/// The statements that hold the outputs to the routine's meaning.
std::string comparison(const std::vector<OperandText>& operands, const repro::Fault& fault,
                       int first_index, repro::Program& program);

}  // namespace mathcts::blas
