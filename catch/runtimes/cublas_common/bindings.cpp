#include "backend.hpp"

namespace mathcts::cublas {
namespace {

// clang-format off
constexpr std::pair<std::string_view, Binding> usual[]{
  {"swap", BIND_ALL(swap, v.n, FIRST, SECOND)},
  {"copy", BIND_ALL(copy, v.n, FIRST, SECOND)},
  {"scal", BIND_ALL(scal, v.n, v.alpha, FIRST)},
  {"rscal", BIND_PAIR(Csscal, Zdscal, v.n, v.alpha, FIRST)},
  {"axpy", BIND_ALL(axpy, v.n, v.alpha, FIRST, SECOND)},
  {"dot", BIND_REAL(dot, v.n, FIRST, SECOND, v.r)},
  {"dotu", BIND_COMPLEX(dotu, v.n, FIRST, SECOND, v.r)},
  {"dotc", BIND_COMPLEX(dotc, v.n, FIRST, SECOND, v.r)},
  {"nrm2", BIND_FOUR(CALL, Snrm2, Dnrm2, Scnrm2, Dznrm2, v.n, FIRST, v.q)},
  {"asum", BIND_FOUR(CALL, Sasum, Dasum, Scasum, Dzasum, v.n, FIRST, v.q)},
  {"iamax", BIND_FOUR(CALL, Isamax, Idamax, Icamax, Izamax, v.n, FIRST, v.q)},
  {"iamin", BIND_FOUR(CALL, Isamin, Idamin, Icamin, Izamin, v.n, FIRST, v.q)},
  {"rot", BIND_FOUR(CALL, Srot, Drot, Csrot, Zdrot, v.n, FIRST, SECOND, v.alpha, v.beta)},
  {"rotm", BIND_REAL(rotm, v.n, FIRST, SECOND, v.r)},
  {"rotg", BIND_FOUR(CALL_ONE, Srotg, Drotg, Crotg, Zrotg, v.p, v.number(1), v.q, v.r)},
  {"rotmg", [](const Arguments& v) {
    return BY_PRECISION(CALL_ONE, Srotmg, Drotmg, v.p, v.number(1), v.number(2), v.number(3), v.q); }},
  {"gemv", BIND_ALL(gemv, v.op_a, v.m, v.n, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"gbmv", BIND_ALL(gbmv, v.op_a, v.m, v.n, v.kl, v.ku, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"symv", BIND_REAL(symv, v.uplo, v.n, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"hemv", BIND_COMPLEX(hemv, v.uplo, v.n, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"sbmv", BIND_REAL(sbmv, v.uplo, v.n, v.kl, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"hbmv", BIND_COMPLEX(hbmv, v.uplo, v.n, v.kl, v.alpha, FIRST, SECOND, v.beta, THIRD)},
  {"spmv", BIND_REAL(spmv, v.uplo, v.n, v.alpha, v.p, SECOND, v.beta, THIRD)},
  {"hpmv", BIND_COMPLEX(hpmv, v.uplo, v.n, v.alpha, v.p, SECOND, v.beta, THIRD)},
  {"trmv", BIND_ALL(trmv, v.uplo, v.op_a, v.diag, v.n, FIRST, SECOND)},
  {"trsv", BIND_ALL(trsv, v.uplo, v.op_a, v.diag, v.n, FIRST, SECOND)},
  {"tbmv", BIND_ALL(tbmv, v.uplo, v.op_a, v.diag, v.n, v.kl, FIRST, SECOND)},
  {"tbsv", BIND_ALL(tbsv, v.uplo, v.op_a, v.diag, v.n, v.kl, FIRST, SECOND)},
  {"tpmv", BIND_ALL(tpmv, v.uplo, v.op_a, v.diag, v.n, v.p, SECOND)},
  {"tpsv", BIND_ALL(tpsv, v.uplo, v.op_a, v.diag, v.n, v.p, SECOND)},
  {"ger", BIND_REAL(ger, v.m, v.n, v.alpha, FIRST, SECOND, THIRD)},
  {"geru", BIND_COMPLEX(geru, v.m, v.n, v.alpha, FIRST, SECOND, THIRD)},
  {"gerc", BIND_COMPLEX(gerc, v.m, v.n, v.alpha, FIRST, SECOND, THIRD)},
  {"syr", BIND_REAL(syr, v.uplo, v.n, v.alpha, FIRST, SECOND)},
  {"her", BIND_COMPLEX(her, v.uplo, v.n, v.alpha, FIRST, SECOND)},
  {"spr", BIND_REAL(spr, v.uplo, v.n, v.alpha, FIRST, v.q)},
  {"hpr", BIND_COMPLEX(hpr, v.uplo, v.n, v.alpha, FIRST, v.q)},
  {"syr2", BIND_REAL(syr2, v.uplo, v.n, v.alpha, FIRST, SECOND, THIRD)},
  {"her2", BIND_COMPLEX(her2, v.uplo, v.n, v.alpha, FIRST, SECOND, THIRD)},
  {"spr2", BIND_REAL(spr2, v.uplo, v.n, v.alpha, FIRST, SECOND, v.r)},
  {"hpr2", BIND_COMPLEX(hpr2, v.uplo, v.n, v.alpha, FIRST, SECOND, v.r)},
  {"gemm", BIND_ALL(gemm, OF_GEMM, FIRST, SECOND, v.beta, THIRD)},
  {"symm", BIND_ALL(symm, OF_SYMM, FIRST, SECOND, v.beta, THIRD)},
  {"hemm", BIND_COMPLEX(hemm, OF_SYMM, FIRST, SECOND, v.beta, THIRD)},
  {"syrk", BIND_ALL(syrk, OF_SYRK, FIRST, v.beta, SECOND)},
  {"herk", BIND_COMPLEX(herk, OF_SYRK, FIRST, v.beta, SECOND)},
  {"syr2k", BIND_ALL(syr2k, OF_SYRK, FIRST, SECOND, v.beta, THIRD)},
  {"her2k", BIND_COMPLEX(her2k, OF_SYRK, FIRST, SECOND, v.beta, THIRD)},
  {"trmm", BIND_ALL(trmm, OF_TRSM, FIRST, B_AND_OUTPUT(SECOND))},
  {"trsm", BIND_ALL(trsm, OF_TRSM, FIRST, SECOND)},
  {"gemm-batched", BIND_ALL(gemmBatched, OF_GEMM, FIRST, SECOND, v.beta, THIRD, v.batch)},
  {"gemm-strided", BIND_ALL(gemmStridedBatched, OF_GEMM, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
  {"trsm-batched", BIND_ALL(trsmBatched, OF_TRSM, FIRST, SECOND, v.batch)},
};

constexpr std::pair<std::string_view, Binding> half[]{
  {"gemm", BIND(Hgemm, OF_GEMM, FIRST, SECOND, v.beta, THIRD)},
  {"gemm-batched", BIND(HgemmBatched, OF_GEMM, FIRST, SECOND, v.beta, THIRD, v.batch)},
  {"gemm-strided", BIND(HgemmStridedBatched, OF_GEMM, FIRSTS, SECONDS, v.beta, THIRDS, v.batch)},
};
// clang-format on

}  // namespace

const Bindings& common_bindings() {
  static const Bindings all{{std::begin(usual), std::end(usual)},
                            {std::begin(half), std::end(half)}};
  return all;
}

}  // namespace mathcts::cublas
