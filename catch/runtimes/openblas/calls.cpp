#include "calls.hpp"

#include <bit>
#include <list>
#include <tuple>

#include "mathcts/blas/routine.hpp"

namespace mathcts::cblas {
namespace {

using blas::Call;
using blas::Case;
using blas::Option;
using blas::Type;

/// The arguments of one call. On x86-64 and on AArch64, floating-point numbers have registers of
/// their own, every other argument has a word of 64 bits, and a function ignores those that it does
/// not take. So one type of function fits every routine, with integers of either width.
class Arguments {
 public:
#if !defined(__x86_64__) && !defined(__aarch64__)
#error "how a function is called on this processor has not been checked"
#endif

  Arguments(const Convention& convention, const Case& c)
      : convention_(convention), c_(c), fortran_(convention.language == Language::fortran) {}

  void word(std::int64_t value) { words_.at(count_++) = value; }
  void address(const void* place) { word(std::bit_cast<std::int64_t>(place)); }

  void integer(std::int64_t value) {
    fortran_ ? address(&(integers_.at(count_) = value)) : word(value);
  }

  /// `number` is what the BLAS Technical Forum's standard gives the option in C.
  void option(int number, char letter) {
    lengths_ += fortran_ ? 1 : 0;
    if (!listed()) return integer(fortran_ ? letter : number);
    fortran_ ? array(std::vector(groups(), letter)) : array(std::vector(groups(), number));
  }

  /// A size or a step, which in a list each group has.
  void size(std::int64_t value) {
    if (!listed()) return integer(value);
    convention_.wide_arrays ? array(std::vector(groups(), value))
                            : array(std::vector(groups(), static_cast<int>(value)));
  }

  /// In C a real one goes by value, and oneMKL's f16 as an integer.
  void scalar(blas::Scalar value, bool real) {
    const blas::Bits& bits = scalars_.at(scalar_count_++) =
        bits_of(real ? value.real() : value, c_.type);
    if (fortran_ || !real) return address(&bits);
    if (c_.type == Type::f16) return word(bits.as<std::uint16_t>());
    reals_.at(real_count_++) = bits.as<double>();
  }

  void scalars(blas::Scalar (Case::*of)(std::int64_t) const, bool real) {
    if (!listed()) return scalar((c_.*of)(0), real);
    std::vector<std::byte> all;
    for (std::size_t group = 0; group < groups(); ++group) {
      const blas::Bits bits = bits_of((c_.*of)(static_cast<std::int64_t>(group)), c_.type);
      all.insert(all.end(), bits.bytes.data(),
                 bits.bytes.data() + (bytes_of(precision_of(c_.type)) * (real ? 1 : 2)));
    }
    array(all);
  }

  template <class T>
  void array(const std::vector<T>& values) {
    std::vector<std::byte>& kept = arrays_.emplace_back(values.size() * sizeof(T));
    std::ranges::copy(std::as_bytes(std::span(values)), kept.begin());
    address(kept.data());
  }

  [[nodiscard]] bool listed() const { return c_.about().batching == blas::Batching::listed; }

  /// With scalars of its own each batch is a group. Otherwise they are all one.
  [[nodiscard]] std::size_t groups() const { return c_.each ? c_.batch : 1; }

  template <class Result>
  Result call(Symbol function) {
    // Fortran takes the length of each text after all the rest.
    for (; lengths_ > 0; --lengths_) word(1);
    return std::apply(
        [&](auto... words) { return function.call<Result>(reals_[0], reals_[1], words...); },
        words_);
  }

 private:
  const Convention& convention_;
  const Case& c_;
  bool fortran_;
  std::array<std::int64_t, 20> words_{};
  std::size_t count_ = 0;
  std::array<double, 2> reals_{};
  std::size_t real_count_ = 0;
  int lengths_ = 0;
  // What is passed by address.
  std::array<std::int64_t, 20> integers_{};
  std::array<blas::Bits, 2> scalars_{};
  std::size_t scalar_count_ = 0;
  std::list<std::vector<std::byte>> arrays_;
};

void add_options(Arguments& v, const Convention& convention, const Case& c) {
  const auto add = [&](Option option, int first, std::string_view letters, auto choice) {
    const auto index = static_cast<int>(choice);
    if (c.about().takes(option)) v.option(first + index, letters.at(index));
  };
  if (c.about().takes(Option::order) && convention.language == Language::c)
    v.word(c.row_major ? 101 : 102);
  add(Option::side, 141, "LR", c.right);
  add(Option::uplo, 121, "UL", !c.upper);
  if (c.misuse == blas::Misuse::bad_op) {
    v.option(99, '/');
  } else {
    add(Option::trans_a, 111, "NTC", c.op_a);
  }
  add(Option::trans_b, 111, "NTC", c.op_b);
  add(Option::diag, 131, "NU", c.unit);
}

/// BLAS has one order for all of its routines: the options, the sizes, alpha, and then each operand
/// with its step, with beta before the last. The makers' batched calls keep to it.
void add_usual_arguments(Arguments& v, const Convention& convention, const Call& call) {
  const Case& c = call.c;
  const blas::Descriptor& about = c.about();
  const auto add_scalar = [&](Option which, auto of) {
    if (about.takes(which)) v.scalars(of, !is_complex(c.type) || about.is_real(which));
  };
  add_options(v, convention, c);
  for (const blas::Size size : about.declared->sizes) v.size(c.*size);
  if (about.takes(Option::band) || about.takes(Option::bands)) v.size(c.kl);
  if (about.takes(Option::bands)) v.size(c.ku);
  add_scalar(Option::alpha, &Case::alpha_of);
  for (std::size_t i = 0; i < about.operands.size() && !about.is_result(i); ++i) {
    const blas::Operand& operand = call.operands.at(i);
    if (i + 1 == about.operands.size()) add_scalar(Option::beta, &Case::beta_of);
    v.listed() ? v.array(operand.addresses()) : v.address(operand.address());
    if (about.is_vector(i) || has_leading_dimension(c, i)) v.size(operand.step);
    if (about.batching == blas::Batching::strided) v.integer(operand.stride);
  }
  if (about.batching == blas::Batching::strided) v.integer(c.batch);
  if (v.listed()) {
    v.integer(static_cast<std::int64_t>(v.groups()));
    v.size(c.each ? 1 : c.batch);
  }
  if (about.name() != "rot") return;
  for (const double number : c.of) v.scalar(number, true);
}

/// rotg and rotmg take each of their numbers by itself.
void add_numbers(Arguments& v, const Call& call) {
  const auto& [x, second, third] = call.operands;
  const bool modified = call.c.about().form == blas::Form::modified_givens;
  for (std::int64_t i = 0; i < (modified ? 3 : 2); ++i) v.address(x.pointer(x.start() + i).as());
  if (modified) v.scalar(call.c.of.back(), true);
  v.address(second.address());
  if (!modified) v.address(third.address());
}

template <class Stored, class Returned = Stored>
void store_result(Arguments& v, Symbol function, void* place) {
  *static_cast<Stored*>(place) = static_cast<Stored>(v.call<Returned>(function));
}

/// For a routine that is a function.
void call_for_result(Arguments& v, Symbol function, const Convention& convention,
                     const Call& call) {
  using Holds = blas::Parameter::Holds;
  const Case& c = call.c;
  const Holds holds = c.about().declared->operands.back().holds;
  void* place = call.operands.at(c.about().operands.size() - 1).address();
  const Precision precision = holds == Holds::f64 ? Precision::f64 : precision_of(c.type);
  if (holds == Holds::index) {
    // Makers differ on whether an index is an int or a size_t. Its low half is the same in both.
    c.int64 ? store_result<std::uint64_t>(v, function, place)
            : store_result<std::uint32_t>(v, function, place);
  } else if (holds == Holds::elements && is_complex(c.type)) {
    c.type == Type::c32 ? store_result<std::complex<float>>(v, function, place)
                        : store_result<std::complex<double>>(v, function, place);
  } else if (precision == Precision::f32) {
    convention.single_as_double ? store_result<float, double>(v, function, place)
                                : store_result<float>(v, function, place);
  } else {
    precision == Precision::f64 ? store_result<double>(v, function, place)
                                : store_result<std::uint16_t>(v, function, place);
  }
}

}  // namespace

void invoke(Symbol function, const Convention& convention, const Call& call) {
  const blas::Descriptor& about = call.c.about();
  Arguments v(convention, call.c);
  const bool has_result = about.operands.back() == 'r';
  const bool complex_result =
      has_result && about.form == blas::Form::product && is_complex(call.c.type);
  const bool first = complex_result && convention.complex_by_address;
  const bool last = complex_result && convention.language == Language::c;
  if (first) v.address(call.operands[2].address());
  if (about.form >= blas::Form::givens) {
    add_numbers(v, call);
  } else {
    add_usual_arguments(v, convention, call);
  }
  if (last) v.address(call.operands[2].address());
  has_result && !first && !last ? call_for_result(v, function, convention, call)
                                : v.call<void>(function);
}

}  // namespace mathcts::cblas
