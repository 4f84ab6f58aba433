#include "backend.hpp"

namespace mathcts::cublas {

const Bindings& common_bindings() {
  static const Bindings all{
      {
          {"swap", BIND_BY_TYPE(Sswap, Dswap, Cswap, Zswap, v.n, v.p, v.sp, v.q, v.sq)},
          {"scal", BIND_BY_TYPE(Sscal, Dscal, Cscal, Zscal, v.n, v.alpha, v.p, v.sp)},
          {"copy", BIND_BY_TYPE(Scopy, Dcopy, Ccopy, Zcopy, v.n, v.p, v.sp, v.q, v.sq)},
          {"axpy", BIND_BY_TYPE(Saxpy, Daxpy, Caxpy, Zaxpy, v.n, v.alpha, v.p, v.sp, v.q, v.sq)},
          {"dot", BIND_BY_TYPE(Sdot, Ddot, Cdotu, Zdotu, v.n, v.p, v.sp, v.q, v.sq, v.r)},
          {"dotu", BIND_BY_TYPE(Sdot, Ddot, Cdotu, Zdotu, v.n, v.p, v.sp, v.q, v.sq, v.r)},
          {"dotc", BIND_BY_TYPE(Sdot, Ddot, Cdotc, Zdotc, v.n, v.p, v.sp, v.q, v.sq, v.r)},
          {"nrm2", BIND_BY_TYPE(Snrm2, Dnrm2, Scnrm2, Dznrm2, v.n, v.p, v.sp, v.q)},
          {"asum", BIND_BY_TYPE(Sasum, Dasum, Scasum, Dzasum, v.n, v.p, v.sp, v.q)},
          {"iamax", BIND_BY_TYPE(Isamax, Idamax, Icamax, Izamax, v.n, v.p, v.sp, v.q)},
          {"iamin", BIND_BY_TYPE(Isamin, Idamin, Icamin, Izamin, v.n, v.p, v.sp, v.q)},
          {"gemv", BIND_BY_TYPE(Sgemv, Dgemv, Cgemv, Zgemv, v.op_a, v.m, v.n, v.alpha, v.p, v.sp,
                                v.q, v.sq, v.beta, v.r, v.sr)},
          {"gemm", BIND_BY_TYPE(Sgemm, Dgemm, Cgemm, Zgemm, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha,
                                v.p, v.sp, v.q, v.sq, v.beta, v.r, v.sr)},
          {"syrk", BIND_BY_TYPE(Ssyrk, Dsyrk, Csyrk, Zsyrk, v.uplo, v.op_a, v.n, v.k, v.alpha, v.p,
                                v.sp, v.beta, v.q, v.sq)},
          {"trsm", BIND_BY_TYPE(Strsm, Dtrsm, Ctrsm, Ztrsm, v.side, v.uplo, v.op_a, v.diag, v.m,
                                v.n, v.alpha, v.p, v.sp, v.q, v.sq)},
          {"gemm-batched",
           BIND_BY_TYPE(SgemmBatched, DgemmBatched, CgemmBatched, ZgemmBatched, v.op_a, v.op_b, v.m,
                        v.n, v.k, v.alpha, v.p, v.sp, v.q, v.sq, v.beta, v.r, v.sr, v.batch)},
          {"gemm-strided", BIND_BY_TYPE(SgemmStridedBatched, DgemmStridedBatched,
                                        CgemmStridedBatched, ZgemmStridedBatched, v.op_a, v.op_b,
                                        v.m, v.n, v.k, v.alpha, v.p, v.sp, v.strides[0], v.q, v.sq,
                                        v.strides[1], v.beta, v.r, v.sr, v.strides[2], v.batch)},
      },
      {
          {"gemm", BIND(Hgemm, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp, v.q, v.sq, v.beta,
                        v.r, v.sr)},
          {"gemm-batched", BIND(HgemmBatched, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp,
                                v.q, v.sq, v.beta, v.r, v.sr, v.batch)},
          {"gemm-strided",
           BIND(HgemmStridedBatched, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp,
                v.strides[0], v.q, v.sq, v.strides[1], v.beta, v.r, v.sr, v.strides[2], v.batch)},
      }};
  return all;
}

}  // namespace mathcts::cublas
