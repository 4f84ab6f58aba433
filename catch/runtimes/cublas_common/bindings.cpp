#include "backend.hpp"

namespace mathcts::cublas {

const Bindings& common_bindings() {
  using V = const Arguments&;
  static const Bindings all{
      .usual =
          {
              {"swap",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sswap, Dswap, Cswap, Zswap, v.handle, v.n, v.p, v.sp,
                                     v.q, v.sq);
               }},
              {"scal",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sscal, Dscal, Cscal, Zscal, v.handle, v.n, v.alpha,
                                     v.p, v.sp);
               }},
              {"copy",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Scopy, Dcopy, Ccopy, Zcopy, v.handle, v.n, v.p, v.sp,
                                     v.q, v.sq);
               }},
              {"axpy",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Saxpy, Daxpy, Caxpy, Zaxpy, v.handle, v.n, v.alpha,
                                     v.p, v.sp, v.q, v.sq);
               }},
              {"dot",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sdot, Ddot, Cdotu, Zdotu, v.handle, v.n, v.p, v.sp,
                                     v.q, v.sq, v.r);
               }},
              {"dotu",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sdot, Ddot, Cdotu, Zdotu, v.handle, v.n, v.p, v.sp,
                                     v.q, v.sq, v.r);
               }},
              {"dotc",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sdot, Ddot, Cdotc, Zdotc, v.handle, v.n, v.p, v.sp,
                                     v.q, v.sq, v.r);
               }},
              {"nrm2",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Snrm2, Dnrm2, Scnrm2, Dznrm2, v.handle, v.n, v.p,
                                     v.sp, v.q);
               }},
              {"asum",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sasum, Dasum, Scasum, Dzasum, v.handle, v.n, v.p,
                                     v.sp, v.q);
               }},
              {"iamax",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Isamax, Idamax, Icamax, Izamax, v.handle, v.n, v.p,
                                     v.sp, v.q);
               }},
              {"iamin",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Isamin, Idamin, Icamin, Izamin, v.handle, v.n, v.p,
                                     v.sp, v.q);
               }},
              {"gemv",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sgemv, Dgemv, Cgemv, Zgemv, v.handle, v.op_a, v.m,
                                     v.n, v.alpha, v.p, v.sp, v.q, v.sq, v.beta, v.r, v.sr);
               }},
              {"gemm",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Sgemm, Dgemm, Cgemm, Zgemm, v.handle, v.op_a, v.op_b,
                                     v.m, v.n, v.k, v.alpha, v.p, v.sp, v.q, v.sq, v.beta, v.r,
                                     v.sr);
               }},
              {"syrk",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Ssyrk, Dsyrk, Csyrk, Zsyrk, v.handle, v.uplo, v.op_a,
                                     v.n, v.k, v.alpha, v.p, v.sp, v.beta, v.q, v.sq);
               }},
              {"trsm",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, Strsm, Dtrsm, Ctrsm, Ztrsm, v.handle, v.side, v.uplo,
                                     v.op_a, v.diag, v.m, v.n, v.alpha, v.p, v.sp, v.q, v.sq);
               }},
              {"gemm-batched",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, SgemmBatched, DgemmBatched, CgemmBatched,
                                     ZgemmBatched, v.handle, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha,
                                     v.p, v.sp, v.q, v.sq, v.beta, v.r, v.sr, v.batch);
               }},
              {"gemm-strided",
               [](V v) {
                 return CALL_BY_TYPE(v.c.type, SgemmStridedBatched, DgemmStridedBatched,
                                     CgemmStridedBatched, ZgemmStridedBatched, v.handle, v.op_a,
                                     v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp, v.strides[0], v.q,
                                     v.sq, v.strides[1], v.beta, v.r, v.sr, v.strides[2], v.batch);
               }},
          },
      .half = {
          {"gemm",
           [](V v) {
             return CALL(Hgemm, v.handle, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp, v.q,
                         v.sq, v.beta, v.r, v.sr);
           }},
          {"gemm-batched",
           [](V v) {
             return CALL(HgemmBatched, v.handle, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p, v.sp,
                         v.q, v.sq, v.beta, v.r, v.sr, v.batch);
           }},
          {"gemm-strided",
           [](V v) {
             return CALL(HgemmStridedBatched, v.handle, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p,
                         v.sp, v.strides[0], v.q, v.sq, v.strides[1], v.beta, v.r, v.sr,
                         v.strides[2], v.batch);
           }},
      }};
  return all;
}

}  // namespace mathcts::cublas
