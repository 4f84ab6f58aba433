#include "mathcts/library_set.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gnu/libc-version.h>
#include <link.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

#include "core/classic_locale.hpp"
#include "core/own_calls.hpp"

namespace mathcts {
namespace {

const link_map* map_of(void* handle) {
  link_map* map = nullptr;
  if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0) throw Error(dlerror());
  return map;
}

/// Null unless the library itself defines it. dlsym also searches a library's dependencies, and
/// asking where its answer came from walks a whole symbol table, so the answers are kept.
void* defined_by(void* handle, const std::string& name) {
  static std::mutex mutex;
  static std::map<std::pair<void*, std::string>, void*> known;
  const std::scoped_lock lock(mutex);
  const auto [place, fresh] = known.try_emplace({handle, name}, nullptr);
  if (!fresh) return place->second;
  void* address = dlsym(handle, name.c_str());
  Dl_info info{};
  void* owner = nullptr;
  if (address != nullptr && dladdr1(address, &info, &owner, RTLD_DL_LINKMAP) != 0 &&
      owner == map_of(handle))
    place->second = address;
  return place->second;
}

std::string resolved(const char* path) {
  std::error_code failed;
  const auto real = std::filesystem::canonical(path, failed);
  return failed ? path : real.string();
}

/// After dlopen has failed. Throws BrokenInstall unless that was for want of the file itself.
std::string reason_for_absence(const std::string& name) {
  const ClassicLocale untranslated;
  std::string why = dlerror();
  if (why.starts_with(name + ": cannot open shared object file: No such")) return why;
  throw BrokenInstall(fmt::format("{} is there, but cannot be loaded: {}", name, why));
}

}  // namespace

LibrarySet::LibrarySet(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    void* handle = open_as_linked(name);
    if (handle == nullptr) throw Absent(reason_for_absence(name));
    handles_.push_back(handle);
  }
}

Symbol LibrarySet::find(const std::string& name) const {
  for (std::size_t i = 0; i < handles_.size(); ++i) {
    if (void* address = defined_by(handles_[i], name)) return {address, i};
  }
  return {};
}

Symbol LibrarySet::find_behind(const std::string& name) const {
  for (std::size_t i = 0; i < handles_.size(); ++i) {
    if (void* address = dlsym(handles_[i], name.c_str())) return {address, i};
  }
  return {};
}

void LibrarySet::require(const std::vector<std::string>& names) const {
  std::vector<std::string> lacking = names;
  std::erase_if(lacking, [this](const std::string& name) { return static_cast<bool>(find(name)); });
  if (lacking.empty()) return;
  const std::size_t count = lacking.size();
  lacking.resize(std::min<std::size_t>(count, 5));
  throw BrokenInstall(
      fmt::format("{} lacks {} of the routines that it is known to have, such as {}",
                  fmt::join(paths(), " with "), count, fmt::join(lacking, ", ")));
}

std::vector<std::string_view> LibrarySet::names() const {
  std::vector<std::string_view> all;
  for (void* handle : handles_) {
    for (std::string_view rest = string_table(*map_of(handle)); !rest.empty();)
      rest.remove_prefix(all.emplace_back(rest.data()).size() + 1);
  }
  return all;
}

std::vector<std::string> LibrarySet::paths() const {
  std::vector<std::string> result;
  result.reserve(handles_.size());
  for (void* handle : handles_) result.push_back(resolved(map_of(handle)->l_name));
  return result;
}

void require_loadable(const std::string& name) {
  if (dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL) == nullptr) reason_for_absence(name);
}

void identify_file(Description& about, const std::string& file, std::string_view built_head,
                   std::string_view built_version) {
  std::vector<unsigned char> head(built_head.size() / 2);
  std::ifstream(file, std::ios::binary)
      .read(reinterpret_cast<char*>(head.data()), std::ssize(head));
  const bool same = !head.empty() && fmt::format("{:02x}", fmt::join(head, "")) == built_head;
  about.version = version_in(std::string(same ? built_version : ""));
  if (about.version == "0") about.version = version_in(std::filesystem::path(file).filename());
  if (about.version == "0")
    about.warnings.push_back("the name of " + file +
                             " has no version, so no known failure applies");
}

std::string file_of(const void* address) {
  Dl_info info{};
  if (dladdr(address, &info) == 0) throw Error("an entry point belongs to no loaded file");
  return resolved(info.dli_fname);
}

std::string mkl_version(const LibrarySet& libraries) {
  const Symbol ask = libraries.find_behind("MKL_Get_Version_String");
  if (!ask) return "";
  std::array<char, 256> text{};
  ask.call<void>(text.data(), static_cast<int>(text.size() - 1));
  return version_in(text.data());
}

std::string glibc_version() { return gnu_get_libc_version(); }

}  // namespace mathcts
