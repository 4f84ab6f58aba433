// The worst known inputs of glibc, Intel's, AMD's and Apple's libraries, musl, Newlib, OpenLibm,
// CUDA, ROCm and others, as found by Brian Gladman, Vincenzo Innocente, John Mather and Paul
// Zimmermann for "Accuracy of Mathematical Functions in Single, Double, Double Extended, and
// Quadruple Precision" (hal-03141101), in its editions from 2021 to 2026.
#include "math/published.hpp"

namespace mathcts::math {
namespace {

struct Row {
  std::string_view function;
  Precision precision;
  std::vector<double> arguments;  ///< Of one input after another.
};

// NOLINTNEXTLINE(readability-function-size): it is a table.
std::vector<Row> published_rows() {
  using enum Precision;
  // clang-format off
  return {
    {"acos", f64, {
      0x1.dffffb3488a4p-1, 0x1.6c05eb219ec46p-1, 0x1.35b03e336a82bp-1, -0x1.0068b067c6feep-1,
      -0x1.8d313198a2e03p-53, -0x1.cb3b399d747f3p-55, 0x1.35a0de2b038fep-1, 0x1.ffc00159839aep-1,
      0x1.35b9bac9f42c6p-1, -0x1.01f97a9d82a5dp-1, 0x1.251869c3f7881p-1, 0x1.266637a3d2bbcp-1,
      -0x1.3702dc3201849p-1, 0x1.fffff3634acd6p-1, 0x1.dffff776c7505p-1, -0x1.01c3d975759c3p-1,
      -0x1.004118e0783e9p-1, -0x1.002ed02c0c632p-1, -0x1.8d313198a2e02p-53, 0x1.26664e9c7c4fcp-1,
      0x1.35d84799c86cap-1}},
    {"acosh", f64, {
      0x1.c29124ea23a1cp+950, 0x1.01825ca7da7e5p+0, 0x1.209fae707a0edp+0, 0x1.0001ff6afc4bap+0,
      -0x1.34e729fd08086p+21, 0x1.00007fb3703ddp+0, 0x1.001ffe4f6d239p+0, 0x1.007ff5e6aae25p+0,
      0x1.0007ffe4f42f8p+0, 0x1.0007fd4307b75p+0, 0x1.071334daf83adp+0, 0x1.1d7bc19163966p+0,
      0x1.0aaade11e199ap+0, 0x1.40c044a37af12p+0, 0x1.001f1234c557p+0, 0x1.1df5854b6137ep+0,
      0x1.018dfa697553p+0, 0x1.20703c454bba3p+0}},
    {"acospi", f64, {
      0x1.da0ee5e5d4298p-1, 0x1.6a1efc80ddbb1p-1}},
    {"asin", f64, {
      -0x1.0000045b2c904p-3, 0x1.6c042a6378102p-1, -0x1.00d44cccfa99p-1, -0x1.004d1c5a9400bp-1,
      0x1.eaeca101513d2p-2, -0x1.7137449123ef6p-26, 0x1.000c80481e7f9p-1, 0x1.000fb59dbb7ffp-1,
      -0x1.0312655c1d169p-1, 0x1.003d8c089658bp-1, 0x1.0479b37d95e5cp-1, -0x1.2ef2481799c7cp-1,
      0x1.df2c6032adcd8p-2, 0x1.f6e5a0d80501ap-4, 0x1.07fffeadab7ecp-3, -0x1.0181c4fd1ff3fp-1,
      -0x1.eae73c700c2f6p-2, -0x1.2e8209031f6a1p-1, -0x1.01bddfd228a2dp-1, 0x1.eaeb8b58c0655p-2}},
    {"asinh", f64, {
      -0x1.7137449123ef7p-26, -0x1.000276d9cf31ap-4, 0x1.005ae8d126f7ep+0, -0x1.02657ff36d5f3p-2,
      -0x1.0240f2bdb3f25p-2, -0x1.fdefd03df4cd7p-3, -0x1.fff13ade9918p-12, 0x1.fffdfee9d0656p-12,
      -0x1.fff14d29165f4p-8, -0x1.00212bb59c31ep-4, -0x1.000eeed78380ap+0, -0x1.8190e51c77d16p-1,
      0x1.2aab2f0a9d9dp-2, -0x1.00064c7d4d16ep-4, -0x1.00238008c0c6fp+0, 0x1.fadea351d1db1p-3,
      -0x1.091f7703d0773p-1, 0x1.00038856b259ep-4, 0x1.001c939e14315p+0}},
    {"asinpi", f64, {
      -0x1.8805060cb885cp-3, 0x1.921fabd2a2b25p-750}},
    {"atan", f64, {
      0x1.f9004c4fef9eap-4, -0x1.ffff8020d3d1dp-7, -0x1.60370d15396b7p-1, 0x1.62ff6a1682c25p-1,
      0x1.01e0be37af68fp+1, -0x1.085b3fdb46cbp+0, 0x1.000a5e848c0dp-3, 0x1.0029e0e2db7dp-3,
      -0x1.0010aea41501p-3, 0x1.032b4811f3dc5p+0, 0x1.52184b1b9bd9bp+0, 0x1.00bb805435ccfp+0,
      0x1.20538781986c3p+51, -0x1.f9004176e07bep-4, 0x1.601c5ffc19b43p-1, -0x1.607f02c43788dp-1,
      0x1.13958c08ab64ap+1, -0x1.535197a4ac8fcp+0, -0x1.05deacb86c0dbp+0, -0x1.13ff259eb9ca8p+1}},
    {"atan2", f32, {
      0x1.960176p-63, 0x1.f88dp+80, -0x1.58a7ecp-118, 0x1.58a7bep-123, 0x1.fffe24p+59,
      0x1.000adcp+73, -0x1.f9cf48p+49, 0x1.f60598p+51, 0x1.a10104p+123, 0x1.99f182p+125,
      -0x1.ce62cep-116, 0x1.cbf9bp-113, 0x1.b9895cp+92, 0x1.c6fe64p+92, -0x1.bddbe6p+68,
      0x1.a76414p+69, 0x1.001998p-125, 0x1.ffe0e4p-123, -0x1.9be82ap-101, 0x1.92cfb2p-101}},
    {"atan2", f64, {
      0x1.ed6060626eecfp-429, 0x1.f42ebb62994dcp-426, 0x1.b77ade79a36d5p-326,
      0x1.ff6a37b72b52bp-319, -0x1.ec2003fe89e36p-433, 0x1.ec173ed5fd8f5p-427,
      -0x1.358bb5eb25bdcp+813, 0x1.2f86b82481a0ap+815, -0x1.6a539153430d8p-416,
      0x1.d2b5b9dc716d8p-415, -0x1.bdb2c358b0b81p-93, 0x1.c717a5969be93p-86, 0x1.abe93a1719613p-948,
      0x1.aab7bbb5ca811p-948, 0x1.a83f842ef3f73p-633, 0x1.a799d8a6677ep-633, 0x1.499c920038ab4p+559,
      0x1.4939bd8e01601p+559, 0x1.fffffffffffffp-627, 0x1p+448, 0x1.d5de7a294d493p-935,
      0x1.d030d7b608be1p-935, 0x1.2632db402a593p+52, 0x1.255022bb76d28p+52, 0x1.401ec07d65549p+888,
      0x1.3c3976605bb0cp+888}},
    {"atanh", f64, {
      0x1.a6a58d55e307bp-26, -0x1.e2cfb2667f17ep-9, -0x1.d8fb311a52173p-2, -0x1.f97fabc0650c4p-4,
      -0x1.f8a404597baf4p-4, 0x1.ffd834a270fp-10, -0x1.fff0caf4c48dp-13, -0x1.ffe2abaa5690dp-13,
      0x1.85cb7cc1e1318p-6, -0x1.ffbe8dd88527fp-9, -0x1.e7c1f36602014p-4, -0x1.f586714622a66p-3,
      -0x1.2493fecd07e5p-3, -0x1.e93525563e6ffp-9, -0x1.34144d5b303b4p-1, -0x1.eb21a5af3f144p-4,
      0x1.f55ef33b30c76p-3, 0x1.f5805b28679f4p-4, -0x1.d7a5c53da7132p-2}},
    {"atanpi", f64, {
      0x1.9601a785ff35dp-3, 0x1.a7fb417ac774ap-2}},
    {"cbrt", f64, {
      0x1.7a337e1ba1ec2p-257, -0x1.f7af4893d1d51p-616, -0x1.0c8125f4f1c39p+998,
      -0x1.00ddafe7d9deep-885, -0x1.13a5ccd87c9bbp+1008, 0x1.fed1fe9f1122dp+11,
      0x1.a202bfc89ddffp-1, -0x0.bd54cbc41f0b9p-1022, 0x0.bdf2e4b035cc5p-1022,
      0x1.477fc84889eabp-511, -0x1.55cd285f321f6p-64, 0x1.fffad1cec59fep-332,
      0x1.7a13d2b82be1ap-254, 0x1.f7b65d51efca8p+548, 0x1.09806cdccbfa1p-748,
      0x1.011c793d2b4fap+681, -0x1.2bf9d2510bed4p+798, 0x1.facda6d71fdcfp-988,
      -0x1.4082043b4a743p+238, 0x1.facf4856ce3c8p+491}},
    {"cos", f64, {
      -0x1.7120161c92674p+0, -0x1.d19ebc5567dcdp+311, 0x1.9eb7148f354d6p+20, -0x1.4ae182c1ab422p+21,
      -0x1.34e729fd08086p+21, 0x1.2f29eb4e99fa2p+7, 0x1.16e534ee3658p-4, 0x1.852e715836081p+18,
      -0x1.f5ec1ef4d1fb8p+3, -0x1.9a4f79002782p-6, -0x1.9200634d4471fp-1, 0x1.25133ca3904dfp+20,
      0x1.2a33ae1a620b1p+1, 0x1.1feeccb9e4bf7p+5, -0x1.1f766f67555c1p+104, 0x1.293f72677a7e7p+13,
      0x1.2f29ff7e1c49fp+7, 0x1.2fb003a663392p+7, 0x1.91b2e22984b85p-1, -0x1.13a5ccd87c9bbp+1008}},
    {"cosh", f64, {
      0x1p-26, -0x1.5a364e6b98134p+9, 0x1.ff76fb3f476d5p+0, 0x1.633cc2ae1c934p+9,
      -0x1.6310ab92794a8p+9, -0x1.502bf5ad80729p+0, -0x1.62dabd4848dc4p-2, -0x1.633c654fee2bap+9,
      -0x1.2b3088f4a6e98p+4, 0x1.ed991002dc978p+0, -0x1.628af341989dap+9, 0x1.e7ffe229fe99ep+1,
      -0x1.e7f9c78a5c332p+1, 0x1.1ffff6b05a77fp+4, 0x1.502b6c6156f9fp+0, -0x1.62c79cd1d386cp-2,
      -0x1.e800c88ccc189p+1, -0x1.ff1ecc8c7ea4fp+0}},
    {"cospi", f64, {
      -0x1.1a0a2fa299b92p+6, -0x1.f01d619f61e5bp-8, -0x1.fffffffffffffp-28, -0x1.554bb66ede184p-1,
      -0x1.fe3bb5207682dp-3, 0x1.5a33cc258p-22, 0x1.add84bac106b1p-2, 0x1.ff9afe723de93p-3}},
    {"erf", f64, {
      -0x1.6e9b204d2167dp-539, -0x1.223fe3e7458a3p+0, 0x1.11642f2eab9edp+0, -0x1.c57541b55c8ebp-16,
      -0x1.e057e7a0e494cp-2, 0x1.0000b7af4dcdp-8, 0x1.00005abf94234p-8, 0x1.00001d2920fb7p-8,
      -0x1.bf3c82e5f58dfp-8, 0x1.0000187085e56p-8, 0x1.340ff534d52bfp-2, -0x1.10c4c3d3b6cdbp+0,
      -0x1.386615790c013p+0, 0x1.c332bde7ca515p-5, 0x1.00b4ce467e371p+2, -0x1.e1500cfaad20ep-2,
      -0x1.32a154fb79376p-2, 0x1.00b4cd58903b2p+2}},
    {"erfc", f64, {
      -0x1.c5bf891b4ef6ap-54, 0x1.a8cf81fa2a28fp+4, 0x1.3cf8ce875afeap+0, 0x1.5182d8799b84bp+0,
      0x1.527f4fb0d9331p+0, 0x1.bba14dc3507ccp+1, 0x1.78afff6f3044cp+4, 0x1.78affead86a26p+4,
      0x1.78afff9d452cp+4, 0x1.f5c5a6822a341p+1, 0x1.46cffdf330b13p+4, 0x1.8659a03b35abcp-7,
      0x1.f1ed3a0316eabp-19, 0x1.3bce0a408603fp+0, 0x1.3ff86013cf2bap+0, 0x1.5d7f2dfe3b94ep-1,
      0x1.531fe30327333p+0, 0x1.bba28df12b2d7p+1, 0x1.c50cb31b67cp-7, 0x1.3ff2d63705b29p+0,
      0x1.5d164509e8235p-1}},
    {"exp", f64, {
      -0x1.49f33ad2c1c58p+9, 0x1.fce66609f7428p+5, 0x1.b97dc8345c55p+5, 0x1.2e8f20cf3cbe7p+8,
      -0x1.18209ecd19a8cp+6, -0x1.4133f4fd79c1cp-13, 0x1p-53, -0x1.205968aae119fp-8,
      -0x1.2059763f8882bp-8, -0x1.205968a73d4abp-8, -0x1.ffffffa000001p-27, -0x1.625f1b359729ep+9,
      -0x1.625f1c27780c8p+9, -0x1.571eb1496dab3p+9, -0x1.6237c669d1a9fp+9, 0x1.6f5ea0e012c38p+6,
      -0x1.1820ac5084912p+6, -0x1.f8ee4b949bf25p-29, 0x1.e7fe79396eb72p+1, 0x1.b97dbeb2777ccp+5}},
    {"exp10", f64, {
      -0x1.585fadeab79d4p-7, -0x1.5cd9d94d49a85p+1, -0x1.285d82b75258fp+2, 0x1.ce7ef793d4b0ap-2,
      -0x1.fe8c27141c94ap+3, -0x1.c37443e446523p-16, 0x1.bcb7b1526e50dp-55, 0x1.33f4082f47b74p+8,
      -0x1.5acf96f42165bp-7, -0x1.a7d980016dc5ap+0, 0x1.5c4992ee4319bp+0, 0x1.334ab33a9aaep-2,
      0x1.302160f9d4c47p+0, -0x1.33b58776304ebp+8, 0x1.3450246086766p-3, -0x1.fe8cc6dccb491p+3,
      0x1.5bf35e4c5aa17p+0, 0x1.facf4856ce3c8p+491}},
    {"exp2", f64, {
      -0x1.1a4ce073ea908p-5, -0x1.8002f29666b99p-6, 0x1.fffbff4152bafp+9, -0x1.ff95ecb4e6331p-2,
      -0x1.ff1eb5acee46bp+9, -0x1.b3d9b47ad1b2fp-13, 0x1.71547652b82fep-53, -0x1.4c31866f6d3bbp-6,
      -0x1.4c3c931a5de98p-6, -0x1.8000e569a5545p-3, -0x1.e383ca1fd4462p+9, -0x1.f7087fb1cf9e8p+9,
      -0x1.ff40169bd093bp+9, -0x1.ff3e09d141586p+9, -0x1.1b214e75178c4p-5, 0x1.f3ffd85f33423p-1,
      -0x1.ff03ffe8ed867p+9, 0x1.003d313b3426fp-1, -0x1.d2bfcb0ff982fp-13, -0x1.ff3daa34e82bp+9,
      0x1.3bedfcb8aba8dp-1}},
    {"expm1", f64, {
      0x1.63e063d87938p-2, -0x1.62fe464c64f65p-8, 0x1.9a5796c0b73b8p-2, 0x1.62ff47a01658fp-2,
      0x1.e7f93188565ecp-5, 0x1p-52, 0x1.86f57e8de4a5p-9, 0x1.856b41d86994cp-9,
      0x1.c3b7c858f0575p-6, -0x1.62d7c116d2e32p-1, 0x1.633f993a730c9p-2, 0x1.a0e95d59498e9p-2,
      0x1.6339ea76a70cap-2, 0x1.62f69d171fa65p-2, -0x1.635e445cc416bp-8, 0x1.9a579b4e7005fp-2,
      0x1.63daa4e2b9346p-2, 0x1.63d05581e2f84p-2, 0x1.e7ebb59408602p-5, 0x1.29728a0720ca1p+5,
      0x1.facf4856ce3c8p+491}},
    {"hypot", f32, {
      -0x1.003222p-20, -0x1.6a2d58p-32, -0x1.6b05c4p-127, 0x1.6b3146p-126, 0x1.26b188p-127,
      -0x1.a4f2fp-128, -0x1.65e2cp+124, 0x1.ac1p+112, -0x1.6af304p-2, -0x1.01d9d4p-2,
      -0x1.6a11aap+20, -0x1.a9216ep+12, 0x1.6be8b4p-62, -0x1.b8703cp-66}},
    {"hypot", f64, {
      0x0.603e52daf0bfdp-1022, -0x0.a622d0a9a433bp-1022, 0x0.19deaac345ffap-1022,
      0x0.92c8727c389b6p-1022, -0x1.a9a537a197f59p+427, 0x1.254f84c458eb4p+428,
      0x1.6a0a41410b1abp-1004, -0x0.a24afe71b539fp-1022, 0x1.00014d4b1c6b9p-1015,
      -0x1.000105ba9bf4p-1015, 0x1.a308e1455f447p+0, 0x1.9d931a83ef879p+0, 0x1.205e5d5fee071p-9,
      0x1.a71193d4eb838p-9, 0x1.6d080c1f5339ep+25, 0x1.149ee0ad66632p+13, -0x1.72b48b14296a7p-510,
      -0x1.3dcd53d99b107p-518, -0x1.6a5a0ce661358p+890, -0x1.0151c108425b1p+890,
      -0x0.5a22c27a3893p-1022, 0x0.9cfea180c00dap-1022}},
    {"j0", f64, {
      0x1.33d152e971b4p+1, 0x1.aff859518c846p+7, 0x1.45f3067a0f4b2p+847, -0x1.33d152e971b4p+1,
      0x1.6148f5b2c2e45p+2, 0x1.782b7a20df6d4p+66, -0x1.0e126bbcb3e65p+25, 0x1.ddca13ef271d2p+3,
      0x1.d6d8a4b5aa0e2p+9, -0x1.45f306d16c7cap+915, -0x1.277684658e8f8p+25}},
    {"j1", f64, {
      -0x1.ea75575af6f09p+1, -0x1.67b5541c7d8b7p+7, 0x1.45f3066f80258p+325, 0x1.ea75575af6f09p+1,
      0x1.99caa5236feeap+75, -0x1.635ab5a8baf45p+26, 0x1.aa5baf310e5a2p+3, -0x1.45f306dc1656cp+759,
      -0x1.0226cad652692p+26}},
    {"lgamma", f64, {
      0x0.00000002f6806p-1022, -0x1.3f62c60e23b31p+2, -0x1.3a7fc9600f86cp+1, -0x1.bffcbf76b86fp+2,
      -0x1.e383ca1fd4462p+9, -0x1.f60bdba970b3cp+1, -0x1.fa471547c2fe5p+1, -0x1.bffe071eea741p+2,
      -0x1.f60a8d4969457p+1, -0x1.f613ab0969f81p+1}},
    {"log", f64, {
      0x1.1211bef8f68e9p+0, 0x1.008000db2e8bep+0, 0x1.108058fed54b3p+0, 0x1.48ae5a67204f5p+0,
      0x1.dc0b586f2b26p-1, 0x1.490af72a25a81p-1, 0x1.5b6e7e4e96f86p+2, 0x1.00e000c7fa1c3p+0,
      0x1.002001ffaa4ap+0, 0x1.001f01ac83b3p+0, 0x1.0ffc349469a2fp+0, 0x1.69e7aa6da2df5p-1,
      0x1.5556123e8a2bp-1, 0x1.0ffda7808ae17p+0, 0x1.48a807fa56469p+0, 0x1.48652aa7cf249p+0,
      0x1.dc06b15bb66e2p-1, 0x1.43096728988p-1, 0x1.6a010f195ab29p-1, 0x1.0ffead33dce6fp+0}},
    {"log10", f64, {
      0x1.de02157073b31p-1, 0x1.feda7b62c1033p-1, 0x1.10fdf4211fd45p+0, 0x1.55535a0140a21p+0,
      0x1.553e1cb579ee9p+0, 0x1.2501ee5628b08p-1, 0x1.e12d66744ff81p+429, 0x1.00201204555c8p+0,
      0x1.001fffbd3f495p+0, 0x1.f03ebdaea826bp-1, 0x1.e005e1e891807p-1, 0x1.803dea263187fp-1,
      0x1.55558bf0b2328p+0, 0x1.de00583c54794p-1, 0x1.e0030380b742fp-1, 0x1.553eb6579b261p+0,
      0x1.5536e3c4fc059p+0, 0x1.25025b738b51dp-1, 0x1.82f0ec3566f97p-1, 0x1.10e857d0cb59dp+0,
      0x1.55130bc4f0bddp+0}},
    {"log1p", f64, {
      -0x1.2bf183e0344b2p-2, 0x1.000aee2a2757fp-9, 0x1.e0013fd35cbbp-4, -0x1.2bf1de6b04a8ap-2,
      -0x1.2bf32aaf122e2p-2, -0x1.ffffff3fffffdp-28, 0x1p-53, 0x1.000bcdec306p-11,
      0x1.fff86f9b9acp-12, 0x1.075745181aabp-6, -0x1.8p-53, -0x1.2e496d25897ecp-2,
      -0x1.ffffffbaefe27p-2, -0x1.5efad5491a79bp-1022, -0x1.2c10396268852p-2, 0x1.10734fffffff9p-4,
      -0x1.2bf5e2b0dab12p-2, -0x1.2c19ff3584c92p-2, -0x1.fffffb3ffffa5p-28, 0x1.e004312b997bp-4}},
    {"log2", f64, {
      0x1.1406d79e1b574p+0, 0x1.fea11b9451f9bp-1, 0x1.0b541b6746bd1p+0, 0x1.68d778f076021p+0,
      0x1.67eaf07ce24d1p+0, 0x1.0b53197bd66c8p+0, 0x1.6d0092bcf066dp-1, 0x1.b4ebe40c95a01p+0,
      0x1.002000d8e91c5p+0, 0x1.002003e5a80e3p+0, 0x1.ede4ac763282bp-1, 0x1.160732376ad7fp+0,
      0x1.0b53f741fb8c4p+0, 0x1.670c5aa6680abp+0, 0x1.55571e90ee956p+0, 0x1.0b534e1fc0fe2p+0,
      0x1.00ffdc158ff0dp+0, 0x1.e007c3c7bee53p-1, 0x1.68a75af163d9dp+0, 0x1.69ca14ce191b7p+0,
      0x1.0b548b52d2c46p+0, 0x1.6b01a081c3022p-1, 0x1.6c8a106f949fdp-1, 0x1.00b0d7b252144p+0,
      0x1.0b51de9e20b25p+0, 0x1.6b015f8d9a784p-1}},
    {"pow", f32, {
      0x1.025736p+0, 0x1.309f94p+13, 0x1.fe7782p-1, -0x1.c361cap+14, 0x1.10fff4p+0, 0x1.58fd76p+10,
      0x1.d6411cp-102, 0x1.793482p+0, 0x1.343e4ep+0, 0x1.af3c4p+8, 0x1.95e42cp-27, 0x1.369972p-14,
      0x1.ffff38p-1, 0x1.bd5894p+23, 0x1.b85816p+89, -0x1.90194ap-32, 0x1.ff7f02p-1, 0x1.55026cp+16,
      0x1.e7051p+41, -0x1.c6e076p+1}},
    {"pow", f64, {
      0x1.010e2e7ee71aep+0, 0x1.44bf0047427f6p+17, 0x1.fffff9c61ce4p-1, 0x1.c4e304ed4c734p+31,
      0x1.156c99097c8cdp-753, 0x1.6d3023561e86dp+0, 0x1.a26d96e778dc8p+163, 0x1.90d5de9f964f6p-9,
      0x1.000002c5e2e99p+0, 0x1.c9eee35374af6p+31, 0x1.010e2e7ec0c83p+0, 0x1.44bf00479249dp+17,
      0x1.111616f835fb1p-72, 0x1.c6cfa07925d49p+3, 0x1.b4234939ab74ap+997, 0x1.59ccddd614389p+62,
      0x1.e174ee53813b7p+859, -0x1.d929d0607bf52p-12, 0x1.bb393b102aa6p+246, -0x1.9c23caed44f1fp-10,
      0x1.65f5c9d0c7bc9p-828, 0x1.eba10d43b8f54p-12, 0x1.b8fa241e68c0ep-434, 0x1.4ec0af8e9feb1p-18,
      0x1.6b2d4fdb85ba1p-1, -0x1.f0d1d713b0262p+10, 0x1.17efb14831458p-421, 0x1.f8c34d6504b2p-7}},
    {"rsqrt", f64, {
      0x1.000080005p-620, 0x1.00018f5913816p-458}},
    {"sin", f64, {
      -0x1.f8b791cafcdefp+4, -0x1.0e16eb809a35dp+944, 0x1.9eb7148f354d6p+21, -0x1.842d8ec8f752fp+21,
      0x1.4d84db080b9fdp+21, -0x1.07e4c92b5349dp+4, 0x1.1031fb019618p-8, 0x1.a5a68e24971a3p+20,
      0x1.9977bea4253f1p+0, -0x1.99631ed67b43fp+0, -0x1.11b624b546894p+9, -0x1.1c49ad613ff3bp+19,
      -0x1.f05ed802c1cc7p+5, -0x1.f05e952d81b89p+5, 0x1.b8b6d07237443p+21, -0x1.07e432e88a6e7p+4,
      0x1.cfa11e52cd2d4p+16, 0x1.86485d1a8b19dp-1, -0x1.13a5ccd87c9bbp+1008}},
    {"sinh", f64, {
      0x1.2b705c15abeb9p+5, -0x1.adc135eb544c1p-2, 0x1.1feb2a79f307p+3, -0x1.633cae1335f26p+9,
      -0x1.63324af2fb5b7p-1, 0x1.d7131e11fc6b3p-2, -0x1.c5c9440e9422dp-9, -0x1.633c654fee2bap+9,
      0x1.1fd8c752e39f5p+3, 0x1.9fa32b1149d35p-2, 0x1.bde0cd0efdef8p+0, 0x1.ffa5d2e7b5p-5,
      0x1.1ff76b878859ap+3, 0x1.6320943636f24p-1, 0x1.623853046e994p-2, 0x1.bda830d0e2c74p+0,
      0x1.ffffffffffffep-26}},
    {"sinpi", f64, {
      -0x1.45f3e53e1d707p-7, -0x0.07e17f27e5086p-1022, -0x1.ffffed20ca4dep-14, 0x1.54c657059ae8dp-3,
      0x1.400ad6f5900efp+0, -0x1.00000d362cd4dp-1, -0x1.4778e04770c45p-4, 0x1.0092557af9571p-2,
      0x0.07f16ec91c164p-1022}},
    {"sqrt", f64, {
      0x1.fffffffffffffp-1}},
    {"tan", f64, {
      -0x1.317cd745dd37cp+9, 0x1.49adfd996a81dp+18, 0x1.93c05c9ed3cbcp+18, 0x1.3f9605aaeb51bp+21,
      -0x1.a81d98fc58537p+6, 0x1.d12ed0af1a27fp-27, 0x1.72e90b4651593p+15, 0x1.3fab696843fbfp+8,
      -0x1.780c9aeca907cp+17, -0x1.4d7c8b8320237p+11, 0x1.da7a85a88bbecp+11, 0x1.5a7ee2ab3840cp+14,
      -0x1.13a5ccd87c9bbp+1008, 0x1.50486b2f87014p-5, 0x1.c673a473b3503p+3, 0x1.4d314589ddb04p+18,
      -0x1.6842486cdd221p+12, -0x1.a81d88f3375ep+6, 0x1.002fe57357f4ep+12, -0x1.b5825e79ac164p+12,
      -0x1.bab7afea4e624p+62}},
    {"tanh", f64, {
      0x1.d12ed0af1a27fp-27, 0x1.002629fd74484p+0, -0x1.fde5bd2769a01p-1, -0x1.e134557098e37p-3,
      0x1.00cf9f273d84p+1, -0x1.000a02c5a8b47p-2, -0x1.00010c3967f16p-2, -0x1.001bf41f56582p-1,
      0x1.fefc7206bc932p-1, -0x1.c416448380debp-3, -0x1.19398a9a24319p-1, 0x1.004a396a065e3p-4,
      0x1.e0f65b6ce8826p-3, -0x1.0018308fc500dp+0, -0x1.ff58c8cce5385p-1, 0x1.e100f835705efp-3,
      -0x1.1931761a1bbe8p-1, 0x1.fd619059e2342p-1}},
    {"tanpi", f64, {
      -0x1.fae7d0ef22d4ep-2, 0x1.49b79692667bp+46, 0x1.ffffce32e4a7cp-15, -0x1.fe9eb8d802c61p-3,
      0x1.c9542a6e8f18fp+0, 0x1.68bf660eea82p-2}},
    {"tgamma", f64, {
      0x1.8b9710d0adf83p-702, -0x1.3e0001ad3bee3p+6, -0x1.535175475cc8dp+7, -0x1.540b170c4e65ep+7,
      -0x1.fc4b534c8eccp+2, -0x1.5456e56919a19p+7, -0x1.5c00000003c15p+7, -0x1.547cf3ddaaddap+7,
      -0x1.c18caecc00f7bp+2, -0x1.2baa17692a3f2p+7, -0x1.e7b39f8d17722p+3, -0x1.c033cc426752fp+2,
      -0x1.3e002bee87875p+6, -0x1.53dc3682f7e9ap+7, -0x1.ff29534000245p+2, -0x1.55f5b67b0b1edp+7,
      -0x1.2ba89f2297cf1p+7, -0x1.202e0f30fe00cp+3}},
    {"y0", f64, {
      0x1.c982eb8d417eap-1, 0x1.4cdee58a47eddp-31, 0x1.99caa5236feeap+75, 0x1.16bad92479879p+25,
      0x1.ab8e1c4a1e74ap+3, 0x1.f78ea64a68b96p-63, 0x1.06e8e64e44d8cp+25}},
    {"y1", f64, {
      0x1.193bed4dff243p+1, 0x1.c513c569fe78ep+0, 0x1.782b7a20df6d4p+66, 0x1.2391e4c8faa6p+26,
      0x1.e9e480605283cp+4, 0x1.c50658fc9bc2dp+0, 0x1.512c1dcdad492p+26}},
  };
  // clang-format on
}

}  // namespace

std::vector<Input> published_inputs(const Function& function, Precision precision) {
  static const std::vector<Row> all = published_rows();
  std::vector<Input> inputs;
  for (const Row& row : all) {
    if (row.function != function.name || row.precision != precision) continue;
    for (std::size_t i = 0; i < row.arguments.size(); i += function.arity())
      inputs.push_back({row.arguments[i], function.arity() == 2 ? row.arguments[i + 1] : 0});
  }
  return inputs;
}

}  // namespace mathcts::math
