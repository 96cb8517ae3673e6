#include "service/control/profile_memory.h"

#include <atomic>

#include "core/failure.h"
#include "profile/footprint.h"

namespace stickmap {
namespace {

constexpr std::size_t kMostBytes = std::size_t{128} << 20;
// The holder has one, and saving the state for the next service makes more.
constexpr std::size_t kCopiesOfText = 6;

}  // namespace

std::shared_ptr<const Profile> keep_within_limit(Profile profile, std::size_t text_bytes) {
  static std::atomic<std::size_t> total = 0;
  const std::size_t bytes = bytes_kept(profile) + kCopiesOfText * text_bytes;
  if (total + bytes > kMostBytes)
    throw Failure("the profiles in use would take more than the limit of 128 MiB together; end one of them first");
  total += bytes;
  return {new Profile(std::move(profile)), [bytes](const Profile* kept) {
            total -= bytes;
            delete kept;
          }};
}

}  // namespace stickmap
