#include "core/own_calls.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <span>

#include "core/files.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives every address as a number.

const link_map* owner_of(const void* address) {
  Dl_info info{};
  void* owner = nullptr;
  return dladdr1(address, &info, &owner, RTLD_DL_LINKMAP) == 0 ? nullptr
                                                               : static_cast<link_map*>(owner);
}

/// The user's preloaded libraries, and an allocator or a sanitizer however it came in.
std::set<const link_map*> interposers() {
  std::set<const link_map*> maps{owner_of(dlsym(RTLD_DEFAULT, "malloc"))};
  maps.erase(owner_of(dlsym(RTLD_DEFAULT, "gnu_get_libc_version")));
  const char* preloaded = std::getenv("LD_PRELOAD");
  for (const std::string& name : split(preloaded == nullptr ? "" : preloaded, ": ")) {
    void* handle = name.empty() ? nullptr : dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    link_map* map = nullptr;
    if (handle != nullptr && dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0)
      maps.insert(map);
  }
  return maps;
}

/// A library's dynamic section.
struct Tags {
  explicit Tags(const link_map& library) : base(library.l_addr) {
    for (const ElfW(Dyn)* entry = library.l_ld; entry->d_tag != DT_NULL; ++entry)
      values[entry->d_tag] = entry->d_un.d_ptr;
  }

  /// The loader has added the library's base to these, unless the section is read-only.
  ElfW(Addr) address(int tag) { return values[tag] + (values[tag] < base ? base : 0); }
  std::string_view strings() {
    return {reinterpret_cast<const char*>(address(DT_STRTAB)), values[DT_STRSZ]};
  }

  ElfW(Addr) base;
  std::map<ElfW(Sxword), ElfW(Addr)> values;
};

/// Calls `visit` with the name and the slot of each symbol that the loader has bound in the
/// library.
template <class Visit>
void for_each_binding(const link_map& library, Visit visit) {
  Tags tags(library);
  const auto* symbols = reinterpret_cast<const ElfW(Sym)*>(tags.address(DT_SYMTAB));
  const std::string_view names = tags.strings();
  for (const auto& [table, bytes] : {std::pair{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}}) {
    for (const ElfW(Rela) & relocation :
         std::span(reinterpret_cast<const ElfW(Rela)*>(tags.address(table)),
                   tags.values[bytes] / sizeof(ElfW(Rela)))) {
      const ElfW(Sym)& symbol = symbols[ELF64_R_SYM(relocation.r_info)];
      if (symbol.st_name != 0 && ELF64_ST_TYPE(symbol.st_info) != STT_TLS &&
          ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT)
        visit(&names[symbol.st_name],
              reinterpret_cast<void**>(library.l_addr + relocation.r_offset));
    }
  }
}

void overwrite(void** slot, void* address) {
  const auto page_size = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  void* start =
      reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(slot) / page_size * page_size);
  if (mprotect(start, page_size, PROT_READ | PROT_WRITE) != 0)
    throw_file_error("bind", "a library's own symbol");
  *slot = address;
}

// NOLINTEND(performance-no-int-to-ptr)

/// Points at the library's own functions those calls that went to the worker's libraries.
void rebind(void* handle, const std::set<const link_map*>& first) {
  link_map* library = nullptr;
  if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&library)) != 0) return;
  // What it depends on comes after it in the loader's list, unless that was loaded before.
  for (const link_map* part = library; part != nullptr; part = part->l_next) {
    for_each_binding(*part, [&](const char* name, void** slot) {
      void* own = dlsym(handle, name);
      if (own == nullptr || own == *slot || dlsym(RTLD_DEFAULT, name) == own) return;
      const link_map* bound_to = owner_of(*slot);
      if (bound_to != nullptr && bound_to != owner_of(own) && !first.contains(bound_to))
        overwrite(slot, own);
    });
  }
}

}  // namespace

std::string_view string_table(const link_map& library) { return Tags(library).strings(); }

void* open_as_linked(const std::string& name) {
  // Local, so that one named library cannot replace the insides of the next.
  constexpr int flags = RTLD_NOW | RTLD_LOCAL;
  const std::set<const link_map*> first = interposers();
  if (first.empty()) return dlopen(name.c_str(), flags | RTLD_DEEPBIND);
  // That flag would pass over these too, and then one allocator would free another's memory.
  if (void* loaded = dlopen(name.c_str(), flags | RTLD_NOLOAD)) return loaded;
  void* handle = dlopen(name.c_str(), flags);
  if (handle != nullptr) rebind(handle, first);
  return handle;
}

}  // namespace mathcts
