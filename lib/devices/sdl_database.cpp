#include "devices/sdl_database.h"

#include <algorithm>
#include <optional>

#include "core/text.h"

namespace stickmap {
namespace {

constexpr std::string_view kBuiltInDatabase =
#include "sdl_mappings.inc"
    ;

// Eight little-endian words: bus, a checksum of the name, vendor, 0, product, 0, version, 0.
// For a device without ids, the last six hold the start of its name.
struct SdlGuid {
  std::array<unsigned char, 16> bytes{};

  int word(std::size_t index) const { return bytes[2 * index] | bytes[2 * index + 1] << 8; }
  int bus() const { return word(0); }
  int checksum() const { return word(1); }

  bool has_ids(const DeviceId& id, bool same_version) const {
    // Sony's and Nintendo's drivers set the top bit of the version to mark another layout.
    const int version_mask = same_version ? 0xffff : 0x8000;
    return id.vendor != 0 && word(2) == id.vendor && word(4) == id.product &&
           ((word(6) ^ id.version) & version_mask) == 0 && word(3) == 0 && word(7) == 0;
  }
  bool has_name(std::string_view name) const {
    std::array<unsigned char, 12> start{};
    std::ranges::copy(name.substr(0, start.size() - 1), start.begin());
    return !name.empty() && std::equal(start.begin(), start.end(), bytes.begin() + 4);
  }
};

std::optional<SdlGuid> parse_guid(std::string_view text) {
  SdlGuid guid;
  if (text.size() != 2 * guid.bytes.size()) return std::nullopt;
  for (std::size_t i = 0; i < guid.bytes.size(); ++i) {
    const auto byte = parse_number<unsigned char>(text.substr(2 * i, 2), 16);
    if (!byte) return std::nullopt;
    guid.bytes[i] = *byte;
  }
  return guid;
}

int checksum_of(std::string_view name) {
  int crc = 0;
  for (const char letter : name) {
    crc ^= static_cast<unsigned char>(letter);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xa001);
  }
  return crc;
}

// Some versions of SDL take the kernel's name as it is. Others drop spare spaces and a maker who is named twice.
class SdlNames {
 public:
  explicit SdlNames(const std::string& name) : exact_(name) {
    const auto parts = words(name);
    std::vector<std::string> kept(parts.begin(), parts.end());
    for (auto length = std::ssize(kept) / 2; length > 0; --length) {
      if (!std::equal(kept.begin(), kept.begin() + length, kept.begin() + length)) continue;
      kept.erase(kept.begin(), kept.begin() + length);
      break;
    }
    tidied_ = join(kept, " ");
  }

  bool have_checksum(std::optional<int> checksum) const {
    return checksum == checksum_of(exact_) || checksum == checksum_of(tidied_);
  }
  bool are_in(const SdlGuid& guid) const { return guid.has_name(exact_) || guid.has_name(tidied_); }

 private:
  std::string exact_;
  std::string tidied_;
};

// How closely a row is tied to one name among the devices that share its ids. The best comes first.
enum class NameFit : std::uint8_t { this_name, any_name, perhaps_another_name };

struct FoundRow {
  std::string_view controls;
  NameFit fit;
};

bool mentions(std::string_view row, std::string_view part) { return row.find(part) != std::string_view::npos; }

// Nothing if the row is for another device.
std::optional<NameFit> fit_of(const SdlGuid& guid, std::string_view row, const DeviceDescription& device,
                              const SdlNames& names, bool same_version) {
  const bool by_ids = guid.has_ids(device.id, same_version);
  const bool by_name = (device.id.vendor == 0 || device.id.product == 0) && names.are_in(guid);
  if (guid.bus() != device.id.bus || !(by_ids || by_name)) return std::nullopt;
  if (mentions(row, "platform:") && !mentions(lower(row), "platform:linux")) return std::nullopt;

  constexpr std::string_view kChecksumField = ",crc:";
  if (const auto field = row.find(kChecksumField); field != std::string_view::npos) {
    if (names.have_checksum(parse_number<int>(row.substr(field + kChecksumField.size(), 4), 16)))
      return NameFit::this_name;
    return std::nullopt;
  }
  if (guid.checksum() == 0) return NameFit::any_name;
  if (names.have_checksum(guid.checksum())) return NameFit::this_name;
  // SDL has names of its own for many ids, and some versions put the checksum of those in the GUID.
  if (by_ids) return NameFit::perhaps_another_name;
  return std::nullopt;
}

// Some pads have one row by Nintendo's labels and one by position. Only the second is sure to say where a button is.
void drop_labelled_twins(std::vector<FoundRow>& rows) {
  const auto by_position = [](const FoundRow& row) { return mentions(row.controls, "hint:!SDL_GAMECONTROLLER_USE_"); };
  const auto by_label = [](const FoundRow& row) { return mentions(row.controls, "hint:SDL_GAMECONTROLLER_USE_"); };
  if (std::ranges::any_of(rows, by_position)) std::erase_if(rows, by_label);
}

}  // namespace

std::string_view built_in_sdl_database() { return kBuiltInDatabase; }

std::vector<std::string_view> mappings_for(std::string_view database, const DeviceDescription& device,
                                           bool same_version) {
  const SdlNames names(device.name);
  std::vector<FoundRow> rows;
  for (const std::string_view line : split(without_bom(database), '\n')) {
    const std::string_view row = trim(line);
    const auto guid_end = row.find(',');
    const auto name_end = row.find(',', guid_end + 1);
    const auto guid = parse_guid(trim(row.substr(0, guid_end)));
    if (!guid || name_end == std::string_view::npos) continue;
    if (const auto fit = fit_of(*guid, row, device, names, same_version))
      rows.push_back({row.substr(name_end + 1), *fit});
  }
  drop_labelled_twins(rows);
  // Among equals, a later row replaces an earlier one.
  std::ranges::reverse(rows);
  std::ranges::stable_sort(rows, {}, &FoundRow::fit);
  std::vector<std::string_view> mappings(rows.size());
  std::ranges::transform(rows, mappings.begin(), &FoundRow::controls);
  return mappings;
}

}  // namespace stickmap
