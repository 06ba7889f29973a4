// A read-only view of an array, until the project can ask for C++20.
#pragma once

#include <cstddef>
#include <vector>

namespace kcf {

template <class T>
class Span {
public:
    Span() = default;
    Span(const T *data, std::size_t size) : data_(data), size_(size) {}
    Span(const std::vector<T> &values) : data_(values.data()), size_(values.size()) {}

    const T *begin() const { return data_; }
    const T *end() const { return data_ + size_; }
    const T &operator[](std::size_t index) const { return data_[index]; }
    const T &back() const { return data_[size_ - 1]; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

private:
    const T *data_ = nullptr;
    std::size_t size_ = 0;
};

// The size of a container whose length the stated limits keep within an int.
template <class Container>
int count_of(const Container &container) {
    return static_cast<int>(container.size());
}

} // namespace kcf
