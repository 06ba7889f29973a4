// Open addressing with linear probing. The table always looks as if the labels had been inserted
// in the order of their ids, so that the newest can be removed by emptying its slot.
#include "model/labels.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <functional>

namespace kcf {
namespace {

constexpr std::size_t first_text_bytes = 128;
constexpr std::size_t first_slot_count = 32;

std::uint32_t hash_of(std::string_view label) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>{}(label));
}

void check_label(std::string_view label) {
    if (label.empty()) {
        throw Error(Fault::input, "a label is empty");
    }
    if (label.size() > max_label_bytes) {
        throw Error(Fault::limit, "the label " + quoted(label) + " is longer than the limit of " +
                                      std::to_string(max_label_bytes) + " bytes");
    }
    if (find_invalid_utf8(label) != std::string_view::npos) {
        throw Error(Fault::input, "the label " + quoted(label) + " is not UTF-8 text");
    }
}

// Orders labels as sorted() does, wherever two keys differ: a number's length or a mark for text,
// then the first seven bytes.
std::uint64_t sort_key(std::string_view label) {
    constexpr std::uint64_t text_mark = 0xff;
    const bool number = label.size() < text_mark &&
                        std::all_of(label.begin(), label.end(),
                                    [](char byte) { return byte >= '0' && byte <= '9'; });
    std::uint64_t key = number ? label.size() : text_mark;
    for (std::size_t at = 0; at < 7; ++at) {
        key = (key << 8U) | (at < label.size() ? static_cast<unsigned char>(label[at]) : 0U);
    }
    return key;
}

} // namespace

std::size_t Labels::slot_of(std::string_view label, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].item >= 0 && (slots_[at].hash != hash || (*this)[slots_[at].item] != label)) {
        at = (at + 1) & mask;
    }
    return at;
}

std::optional<Item> Labels::find(std::string_view label) const {
    const Item item = slots_.empty() ? -1 : slots_[slot_of(label, hash_of(label))].item;
    return item < 0 ? std::nullopt : std::optional<Item>(item);
}

void Labels::grow() {
    starts_.reserve(first_slot_count / 2 + 1);
    slots_ = std::vector<Slot>(std::max(first_slot_count, 2 * slots_.size()));
    for (Item item = 0; item < size(); ++item) {
        const std::uint32_t hash = hash_of((*this)[item]);
        slots_[slot_of((*this)[item], hash)] = {item, hash};
    }
}

Item Labels::intern(std::string_view label) {
    if (2 * starts_.size() > slots_.size()) {
        grow();
    }
    const std::uint32_t hash = hash_of(label);
    Slot &slot = slots_[slot_of(label, hash)];
    if (slot.item >= 0) {
        return slot.item;
    }
    check_label(label);
    if (size() >= max_items) {
        throw Error(Fault::limit,
                    "there are more items than the limit of " + std::to_string(max_items));
    }
    const std::string copy(label); // the label may be a part of text_, which is about to move
    const std::size_t start = starts_.back();
    text_.reserve(first_text_bytes);
    text_.resize(start + copy.size() + 1);
    std::copy_n(copy.c_str(), copy.size() + 1, text_.data() + start);
    starts_.push_back(text_.size());
    slot = {size() - 1, hash};
    return slot.item;
}

void Labels::truncate(int count) noexcept {
    while (size() > count) {
        const std::string_view label = (*this)[size() - 1];
        slots_[slot_of(label, hash_of(label))] = {};
        starts_.pop_back();
    }
}

std::vector<Item> Labels::sorted() const {
    std::vector<std::pair<std::uint64_t, Item>> keyed(size());
    for (Item item = 0; item < size(); ++item) {
        keyed[item] = {sort_key((*this)[item]), item};
    }
    std::sort(keyed.begin(), keyed.end(), [&](const auto &one, const auto &other) {
        return one.first != other.first ? one.first < other.first
                                        : (*this)[one.second] < (*this)[other.second];
    });
    std::vector<Item> items(size());
    std::transform(keyed.begin(), keyed.end(), items.begin(),
                   [](const auto &entry) { return entry.second; });
    return items;
}

} // namespace kcf
