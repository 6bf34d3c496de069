#pragma once

#include <cstddef>
#include <new>
#include <vector>

#include "alphapo/base/detail/system.h"

namespace alphapo::inline base {

/// Asks for 2 MB pages where the system has them. With small pages, every look-up in a large table also misses the
/// processor's cache of addresses.
template <typename T>
struct HugePageAllocator {
  using value_type = T;
  static constexpr std::size_t page = 2 << 20;

  HugePageAllocator() = default;
  template <typename Other>
  HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    const std::size_t bytes = (count * sizeof(T) + page - 1) / page * page;
    void* const memory = ::operator new (bytes, std::align_val_t{page});
    prefer_huge_pages(memory, bytes);
    return static_cast<T*>(memory);
  }
  void deallocate(T* memory, std::size_t /*count*/) { ::operator delete (memory, std::align_val_t{page}); }

  friend bool operator==(HugePageAllocator, HugePageAllocator) { return true; }
};

/// A vector for a table of many megabytes that is read at random.
template <typename T>
using LargeVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace alphapo::inline base
