#include "alphapo/data/hand_table.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <sqlite3.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo {
namespace {

constexpr int format_version = 1;

constexpr auto primes = [] {
  std::array<int, card_count> found{};
  for (int number = 2, count = 0; count < card_count; ++number) {
    if (std::none_of(found.begin(), found.begin() + count, [&](int prime) { return number % prime == 0; }))
      found[count++] = number;
  }
  return found;
}();

struct Row {
  std::int64_t key;
  std::string cards;
  std::string_view hand_class;
  std::array<int, 3> ranks;  // high, ace-to-five, deuce-to-seven
};

std::int64_t for_each_row(const Execution& execution, const std::function<void(const Row&)>& visit) {
  std::vector<CardSet> hands;
  for_each_combination(CardSet::full_deck(), 5, [&](CardSet hand) { hands.push_back(hand); });
  std::vector<HandValue> values(hands.size());
  evaluate(hands, values);
  std::vector<std::uint64_t> order;  // the 40-bit key above the hand's 22-bit place
  order.reserve(hands.size());
  for (const CardSet hand : hands) order.push_back(prime_key(hand) << 22 | order.size());
  std::ranges::sort(order);
  for (std::size_t done = 0; done < order.size(); ++done) {
    const std::size_t i = order[done] & ((1 << 22) - 1);
    visit({static_cast<std::int64_t>(order[done] >> 22),
           to_string(hands[i]),
           class_keys[index_of(values[i].hand_class())],
           {hand_rank(values[i]), ace_to_five_rank(hands[i]), deuce_to_seven_rank(hands[i])}});
    if (done % 4096 != 0) continue;
    if (execution.stopped()) throw Interrupted();
    execution.report({"writing", static_cast<double>(done) / static_cast<double>(order.size())});
  }
  return std::ssize(order);
}

std::int64_t write_csv(AtomicFile& file, const Execution& execution) {
  file.write("prime_key,cards,class,high_rank,low_rank_a5,low_rank_27\n");
  return for_each_row(execution, [&](const Row& row) {
    file.write(fmt::format("{},{},{},{},{},{}\n", row.key, row.cards, row.hand_class, row.ranks[0], row.ranks[1],
                           row.ranks[2]));
  });
}

/// The database is made in memory, since SQLite cannot open a file that has no name yet.
std::int64_t write_sqlite(AtomicFile& file, const std::string& path, const Execution& execution) {
  sqlite3* handle = nullptr;
  const int opened = sqlite3_open(":memory:", &handle);
  const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> database(handle, sqlite3_close);
  const auto check = [&](int status) {
    if (status != SQLITE_OK && status != SQLITE_DONE) fail("cannot write {}: {}", path, sqlite3_errmsg(handle));
  };
  const auto execute = [&](const std::string& sql) {
    check(sqlite3_exec(handle, sql.c_str(), nullptr, nullptr, nullptr));
  };
  check(opened);
  execute(
      fmt::format("PRAGMA journal_mode = OFF; PRAGMA user_version = {}; BEGIN;"
                  "CREATE TABLE deck (card TEXT PRIMARY KEY, prime INTEGER NOT NULL);"
                  "CREATE TABLE hands (prime_key INTEGER PRIMARY KEY, cards TEXT NOT NULL, class TEXT NOT NULL,"
                  " high_rank INTEGER NOT NULL, low_rank_a5 INTEGER NOT NULL, low_rank_27 INTEGER NOT NULL);",
                  format_version));
  for (const Card card : CardSet::full_deck().sorted())
    execute(fmt::format("INSERT INTO deck VALUES ('{}', {})", to_string(card), prime_key(card)));

  sqlite3_stmt* insert = nullptr;
  check(sqlite3_prepare_v2(handle, "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?)", -1, &insert, nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(insert, sqlite3_finalize);
  const std::int64_t rows = for_each_row(execution, [&](const Row& row) {
    sqlite3_bind_int64(insert, 1, row.key);
    sqlite3_bind_text(insert, 2, row.cards.data(), static_cast<int>(row.cards.size()), nullptr);
    sqlite3_bind_text(insert, 3, row.hand_class.data(), static_cast<int>(row.hand_class.size()), nullptr);
    for (int i = 0; i < 3; ++i) sqlite3_bind_int(insert, 4 + i, row.ranks[i]);
    check(sqlite3_step(insert));
    sqlite3_reset(insert);
  });
  execute("COMMIT");

  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> image(sqlite3_serialize(handle, "main", &size, 0),
                                                                      sqlite3_free);
  if (!image) throw std::bad_alloc();
  file.write({reinterpret_cast<const char*>(image.get()), static_cast<std::size_t>(size)});
  return rows;
}

}  // namespace

std::uint64_t prime_key(CardSet cards) {
  if (cards.size() > 8) fail("the key of {} cards does not fit 64 bits", cards.size());
  std::uint64_t product = 1;
  for (const Card card : cards) product *= primes[card.index()];
  return product;
}

std::int64_t write_hand_table(const std::string& path, const Execution& execution) {
  const std::string extension = file_extension(path);
  if (extension != ".csv" && extension != ".sqlite" && extension != ".sqlite3" && extension != ".db") {
    fail("{}: the name must end in .sqlite or .csv, which picks the format", path);
  }
  AtomicFile file(path);
  const std::int64_t rows = extension == ".csv" ? write_csv(file, execution) : write_sqlite(file, path, execution);
  file.commit();
  return rows;
}

}  // namespace alphapo
