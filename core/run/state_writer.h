#pragma once

#include "core/base/point.h"

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace frostline {

/// Writes compact JSON with sorted keys, straight to text. Every command of a replay is hashed
/// through it, and a tree of JSON values costs many times what playing the command does.
class StateWriter {
public:
    StateWriter();

    void write(int number);
    void write(bool flag) { put(flag ? std::string_view("true") : std::string_view("false")); }
    void write(std::string_view text);
    void write(Point cell);

    /// `writeValue` writes one value, or members. One that is 0, false or empty is left out.
    void member(std::string_view key, const auto& writeValue) {
        const std::size_t begin = size_;
        value(writeValue);
        if (isEmptyFrom(begin)) {
            size_ = begin;
        } else {
            members_.push_back({key, begin, size_});
        }
    }

    void list(auto&& entries, const auto& writeEntry) {
        put("[");
        for (auto&& entry : entries) {
            const std::size_t begin = size_;
            value([&] { writeEntry(entry); });
            size_ == begin ? put("null,") : put(",");
        }
        size_ -= buffer_[size_ - 1] == ',' ? 1 : 0;
        put("]");
    }

    /// The members that have been written, as one object.
    std::string finish() &&;

private:
    /// Its value lies in the buffer, and gets its key when its object is closed.
    struct Member {
        std::string_view key;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    char* roomFor(std::size_t bytes) {
        if (size_ + bytes > buffer_.size()) {
            buffer_.resize(2 * (size_ + bytes));
        }
        return buffer_.data() + size_;
    }
    [[gnu::always_inline]] void put(std::string_view bytes) {
        std::memcpy(roomFor(bytes.size()), bytes.data(), bytes.size());
        size_ += bytes.size();
    }
    bool isEmptyFrom(std::size_t begin) const {
        const std::string_view text(buffer_.data() + begin, size_ - begin);
        return text.empty() || text == "0" || text == "false" || text == R"("")" || text == "[]";
    }
    void value(const auto& writeValue) {
        const std::size_t firstMember = members_.size();
        writeValue();
        if (members_.size() > firstMember) {
            closeObject(firstMember);
        }
    }
    void closeObject(std::size_t firstMember);

    /// Its first `size_` bytes are written.
    std::string buffer_;
    std::size_t size_ = 0;
    /// Of the objects that are open, the outermost first.
    std::vector<Member> members_;
};

} // namespace frostline
