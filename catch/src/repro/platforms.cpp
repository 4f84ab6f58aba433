// The start of a program, by where its runtime computes.
#include <algorithm>

#include "core/installation.hpp"
#include "core/text.hpp"
#include "mathcts/names.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::repro {
namespace {

void search_beside(const Description& about, Toolchain& toolchain) {
  for (const std::string& library : about.libraries) {
    const std::string folder = fs::path(library).parent_path();
    // A library that is a header lies in its adapter, beside one whose file is called libm.so.
    if (std::error_code absent; fs::equivalent(folder, module_folder(), absent)) continue;
    // Named again, the system's own folder would hide what the loader prefers to it.
    const bool usual = folder.empty() || folder == "/usr/lib" || folder == "/usr/lib64" ||
                       glob_matches("/usr/lib/*-linux-gnu", folder);
    if (!usual && std::ranges::count(toolchain.library_folders, folder) == 0)
      toolchain.library_folders.push_back(folder);
  }
}

void on_gpu(Program& program, const Description& about, const std::string& prefix) {
  program.values[prefix] = program.values["gpu"] = prefix;
  program.values["device"] = about.device.key;
  search_beside(about, program.toolchain);
  if (about.device.kind != "host") program.add(program.text("kit/choose_gpu"));
}

}  // namespace

void on_host(Program& program, const std::vector<std::string>& libraries) {
  program.values.emplace("host", when(true));
  if (libraries.empty()) return;
  program.toolchain.libraries = libraries;
  program.toolchain.link = {"-ldl", "-pthread"};
  program.add("@use kit/library\nopen_libraries(argc, argv);");
}

void on_cuda(Program& program, const Description& about) {
  program.toolchain = {.variable = "NVCC",
                       .compiler = "nvcc",
                       .file = "repro.cu",
                       .compiler_folder = "/usr/local/cuda/bin"};
  if (about.device.architecture.starts_with("sm_"))
    program.toolchain.flags.push_back("-arch=" + about.device.architecture);
  on_gpu(program, about, "cuda");
}

void on_hip(Program& program, const Description& about) {
  program.toolchain = {
      .variable = "HIPCC", .compiler = "hipcc", .compiler_folder = "/opt/rocm/bin"};
  if (about.device.architecture.starts_with("gfx"))
    program.toolchain.flags.push_back("--offload-arch=" + about.device.architecture);
  on_gpu(program, about, "hip");
}

void on_opencl(Program& program, const Description& about) {
  program.values.emplace("opencl", when(true));
  program.values["device"] = about.device.key;
  program.toolchain.flags.emplace_back("-DCL_TARGET_OPENCL_VERSION=120");
  program.toolchain.link = {"-lOpenCL"};
  search_beside(about, program.toolchain);
  program.add(program.filled("@use kit/opencl\nopen_device(@device@, @name@);",
                             {{"name", string_literal(about.device.name)}}));
}

void use_arrays(Program& program, Arrays arrays) {
  // Some libraries for OpenCL take no offset into a buffer.
  const bool front = arrays.edge != Edge::start && !program.values.contains("opencl");
  program.values.insert(
      {{"guarded", when(arrays.guarded)},
       {"sparse", when(arrays.sparse)},
       {"edge", arrays.edge == Edge::none ? "" : std::string(name_of(arrays.edge))},
       {"edge_at_end", when(arrays.edge == Edge::end)},
       {"front", front ? "1024" : "0"},
       {"back", arrays.edge == Edge::end ? "0" : "1024"}});
  if (arrays.edge != Edge::none && program.values.contains("cuda"))
    program.toolchain.link.emplace_back("-lcuda");
  program.add("@use kit/array");
}

}  // namespace mathcts::repro
