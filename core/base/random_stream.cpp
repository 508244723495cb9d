#include "core/base/random_stream.h"

#include <boost/endian/conversion.hpp>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>

namespace frostline {

// taus88 seeded with small integers gives related streams, so its three words come from a hash.
RandomStream::RandomStream(Seed seed, Purpose purpose, int first, int second) {
    std::array<unsigned char, 20> key{};
    boost::endian::store_little_u64(&key[0], seed.value);
    boost::endian::store_little_u32(&key[8], static_cast<std::uint32_t>(purpose));
    boost::endian::store_little_s32(&key[12], first);
    boost::endian::store_little_s32(&key[16], second);
    const XXH128_hash_t hash = XXH3_128bits(key.data(), key.size());

    std::array words = {static_cast<std::uint32_t>(hash.low64),
                        static_cast<std::uint32_t>(hash.low64 >> 32),
                        static_cast<std::uint32_t>(hash.high64)};
    auto next = words.begin();
    engine_.seed(next, words.end());
}

void RandomStream::skipTo(std::uint32_t words) {
    if (words > wordsDrawn_) {
        engine_.discard(words - wordsDrawn_);
        wordsDrawn_ = words;
    }
}

} // namespace frostline
