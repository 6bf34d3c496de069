// A program written against the names that the installed headers gained in the second release, commit a1ac44b. It may
// grow, but what is here must go on compiling and passing unchanged.
//
// Structs are filled by position wherever a user might do so, which holds their fields in order. A figure marked
// "recorded" is that release's own result. The others are worked out by hand.

#include <atomic>
#include <cmath>
#include <numeric>
#include <tuple>

#include "alphapo/base/metadata.h"
#include "alphapo/bot/consult.h"
#include "alphapo/bot/encoding.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/outside_bot.h"
#include "alphapo/bot/referee.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/search_bot.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/hand_history.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/acpc_client.h"
#include "alphapo/eval/calibration.h"
#include "alphapo/eval/classifier_evaluation.h"
#include "alphapo/eval/compare.h"
#include "alphapo/eval/decision_table.h"
#include "alphapo/eval/environment.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/local_response.h"
#include "alphapo/eval/margin.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/eval/policy_listing.h"
#include "alphapo/eval/reduction.h"
#include "alphapo/eval/replay.h"
#include "alphapo/eval/review.h"
#include "alphapo/eval/session_summary.h"
#include "alphapo/eval/standings.h"
#include "alphapo/eval/sweep.h"
#include "alphapo/eval/tournament.h"
#include "alphapo/model/policy_network.h"
#include "alphapo/poker/betting_text.h"
#include "alphapo/poker/card_rows.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/position.h"
#include "alphapo/poker/pots.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/solver/bet_size.h"
#include "alphapo/solver/rake.h"
#include "alphapo/solver/spot.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/bayes_tables.h"
#include "alphapo/train/tune.h"

namespace alphapo::test::second_release {
namespace {

std::string stored(const std::string& name) { return source_path("tests/fixtures/v1/" + name); }

CardList list_of(std::string_view text) { return CardList(parse_cards(text)); }

Player named(std::string_view name, const Rules& rules) { return BotRegistry::builtin().player(name, {rules}); }

/// A network that never changes, as the built-in ones may.
PolicyNetwork fixed_network(const Rules& rules) {
  return PolicyNetwork::load(stored(rules.seats() == 2 ? "heads-up-policy.safetensors" : "policy.safetensors"), rules);
}

Player fixed_neural(const Rules& rules) {
  return {"fixed", [network = fixed_network(rules)] { return make_neural_bot(network, 1.0); }};
}

/// The fixed network, and a bot that plays at random in each other seat.
std::vector<Player> neural_table(const Rules& rules) {
  std::vector<Player> players(rules.seats(), named("random", rules));
  players[0] = fixed_neural(rules);
  return players;
}

/// Raises the pot whenever it may. It overrides the new hooks, and counts what it is told.
class PotRaiser final : public Bot {
 public:
  ActionMix act(const View& view) override { return ActionMix::always(Action::raise, view.betting); }
  RaiseSizes raise_sizes(const View& view) override { return {{view.betting.raise_to_share_of_pot(1), 1.0}}; }
  BotTraits traits() const override { return {false, true, max_seats, true, false, max_streets}; }
  Explanation explain(const View& /*view*/) override {
    return {.inputs = {NetworkInput{"pot", 1.5}},
            .drawn = false,
            .own_range = parse_range("AA"),
            .move_values = {MoveValue{Action::call, 2.5}}};
  }
  void expect(std::span<const View* const> views) override { expected += views.size(); }
  void end_hand(const HandResult& result) override {
    shown.assign(result.shown_by_seat.begin(), result.shown_by_seat.end());
  }
  void end_match() override { dismissed = true; }

  std::size_t expected = 0;
  std::vector<CardSet> shown;
  bool dismissed = false;
};

Player pot_raiser() {
  return {"raiser", [] { return std::make_unique<PotRaiser>(); }};
}

/// Aces in the big blind win 300 chips from kings.
PlayedHand aces_beat_kings() {
  const Betting betting(std::make_shared<const Rules>(game_rules("no-limit")), "r300c/cc/cc/cc");
  return {7, {{list_of("AsAh"), list_of("KsKh")}, list_of("2c7d9hJs3c")}, betting, {300, -300}};
}

/// A checksum of every card, move and amount in some hands (FNV-1a).
struct Checksum {
  void add(const PlayedHand& hand) {
    std::string text = std::string(hand.betting.history()) + to_string(hand.cards.board.cards());
    for (int seat = 0; seat < hand.betting.seats(); ++seat)
      text += to_string(hand.cards.holes[seat].cards()) + std::to_string(std::lround(hand.payoffs[seat]));
    for (const char letter : text) value = (value ^ static_cast<unsigned char>(letter)) * 16'777'619U;
  }

  std::uint32_t value = 2'166'136'261U;
};

TEST(SecondInterface, PassesOnNotesAndWidensIntervals) {
  std::string heard;
  const auto hear = [&](std::string_view text) { heard += text; };
  const Execution execution{1, nullptr, nullptr, {}, hear, hear};
  execution.note("one, ");
  execution.write_side_output([] { throw Error("two"); });
  EXPECT_TRUE(execution.on_note && execution.on_output_failure);
  EXPECT_CONTAINS(heard, "one, ");
  EXPECT_CONTAINS(heard, "two");
  EXPECT_GT(at_any_time({1, 0.5}, 100, 10).ci95, 0.5);
}

TEST(SecondInterface, DescribesGames) {
  static_assert(max_seats >= 9 && max_chips >= 200'000'000 && default_stack == 100);
  const std::vector<Street> streets{{0, 2, Street::no_cap, 2, 0}, {3, 2, Street::no_cap, 0, 0}};
  const Rules own{
      "own", 4, 13, 2, 0, {1, 2, 0}, streets, Structure::pot_limit, {50, 60, 70}, {0, 2, 0}, OddChips::fractions};
  own.validate();
  EXPECT_EQ(own.stack(2), 70);
  EXPECT_EQ(own.antes[1], 2);
  EXPECT_FALSE(own.is_continue_or_fold() || own.is_heads_up_limit());
  EXPECT_THROW(require_heads_up_limit(own, "this", "play limit"), Error);

  const Rules ring = game_rules("no-limit", 6, 40);
  EXPECT_EQ(ring.structure, Structure::no_limit);
  EXPECT_EQ(ring.odd_chips, OddChips::left_of_button);
  EXPECT_EQ(ring.stacks, std::vector(6, 4000));
  EXPECT_EQ(game_rules("limit").structure, Structure::limit);
  EXPECT_EQ(std::ranges::count(game_names(), "pot-limit"), 1);
  EXPECT_TRUE(has_any_seats("limit"));

  const BySeat<Position> nine{Position::small_blind, Position::big_blind, Position::under_the_gun,
                              Position::second,      Position::third,     Position::lojack,
                              Position::hijack,      Position::cutoff,    Position::button};
  for (int seat = 0; seat < 9; ++seat) EXPECT_EQ(position_of(seat, 9), nine[seat]);
  EXPECT_EQ(position_name(Position::button), "BTN");
}

TEST(SecondInterface, FollowsNoLimitBetting) {
  const auto rules = std::make_shared<const Rules>(game_rules("no-limit", 3));
  Betting betting(rules);
  betting.apply(Move(Action::raise, 300));
  betting.apply_recorded(Action::fold);
  const LegalMoves legal = betting.legal();
  const LegalMoves expected{true, 200, true, 500, 10'000};
  EXPECT_EQ(std::tie(legal.fold, legal.call, legal.raise, legal.min_raise_to, legal.max_raise_to),
            std::tie(expected.fold, expected.call, expected.raise, expected.min_raise_to, expected.max_raise_to));
  EXPECT_EQ(betting.raise_to_share_of_pot(1), 950);

  const Betting flop = betting.after(Move()).after({Action::raise, 10'000}).detached();
  EXPECT_EQ(flop.history(), Betting(rules, "r300fc/r10000").history());
  EXPECT_EQ(flop.seats(), 3);
  EXPECT_EQ(flop.players_in(), 2);
  EXPECT_EQ(flop.seats_in(), seat_bit(1) | seat_bit(2));
  EXPECT_FALSE(at_most_one(SeatSet{0b110}) || flop.is_in(0));
  EXPECT_TRUE(flop.is_all_in(1));
  EXPECT_EQ(flop.street_base(), 300);
  EXPECT_EQ(flop.staked(1), 10'000);
  EXPECT_EQ(flop.bet(1), 9700);
  EXPECT_EQ(flop.stack(2), 9700);

  std::vector<int> totals;
  for_each_move(flop, [&](const Betting& /*state*/, Move move) { totals.push_back(move.to); });
  EXPECT_EQ(totals, (std::vector{300, 0, 0, 10'000}));

  BettingText text;
  text.push_back('r');
  text.append(250);
  std::string_view rest = text.view();
  EXPECT_EQ(take_move(rest), Move(Action::raise, 250));
  EXPECT_EQ(take_move(rest = "c").action, Action::call);
}

TEST(SecondInterface, DealsAndSettlesSidePots) {
  Rules rules = game_rules("no-limit", 3);
  rules.stacks = {1000, 3000, 5000};
  const Betting betting(rules, "r5000cc");
  const DealtCards given{{list_of("AsAh"), list_of("KsKh"), list_of("QsQh")}, list_of("2c7d9h").with(cards("Js3c"))};
  const DealtCards dealt = Dealer(rules, 1).cards(0, given);
  check_cards(dealt, betting);
  const BySeat<HandValue> values = showdown_values(betting, dealt);

  const Pots pots(betting);
  const Pot side{4000, 0b110};
  ASSERT_EQ(pots.pots().size(), 2U);
  EXPECT_EQ(pots.pots()[1].chips, side.chips);
  EXPECT_EQ(pots.pots()[1].contenders, side.contenders);
  EXPECT_EQ(pots.uncalled(2), 2000);
  EXPECT_EQ(pots.winnings(values), (BySeat<double>{3000, 4000, 0}));
  EXPECT_EQ(pots.payoffs(values), (BySeat<double>{2000, 1000, -3000}));
  EXPECT_EQ(pots.winnings(values, OddChips::fractions), pots.winnings(values));
  EXPECT_EQ(pots.payoffs(values, OddChips::fractions), pots.payoffs(values));

  const PlayedHand hand = to_played_hand(to_record(aces_beat_kings()));
  EXPECT_EQ(hand.number, 7);
  EXPECT_EQ(hand.payoffs[1], -300);
  EXPECT_EQ(to_dealt_cards(to_deal(hand.cards)).holes[1].set(), cards("KsKh"));
}

TEST(SecondInterface, RanksRowsOfCards) {
  const std::array<std::uint8_t, 10> bytes{51, 47, 43, 39, 35, 0, 1, 22, 31, 45};  // a royal flush, and deuces
  const CardRows rows(bytes, 5);
  EXPECT_EQ(rows.size() * rows.width(), 10);
  EXPECT_EQ(rows.set(0), cards("AsKsQsJsTs"));
  EXPECT_EQ(rows.five(1)[0], Card(0, 0));
  std::array<std::int32_t, 2> strengths{};
  rows.evaluate(strengths, {1});
  EXPECT_GT(strengths[0], strengths[1]);
  std::array<std::uint8_t, 2> classes{};
  rows.classify(classes, {1});
  EXPECT_EQ(classes, (std::array<std::uint8_t, 2>{9, 1}));
}

TEST(SecondInterface, CountsOddsAgainstRanges) {
  const CardSet board = cards("2c7d9hJs");
  const HandEquities equities = equity_by_hand(parse_range("KK"), parse_range("AA"), board, cards("3c"), {1});
  EXPECT_NEAR(equities[hole_index(cards("KsKh"))], 2.0 / 43, 1e-6);

  const Odds kings = odds({cards("KsKh"), board, 1, EquityMethod::exact, 1, 1, parse_range("AsAh"), cards("3c")});
  EXPECT_NEAR(kings.strength.equity, 2.0 / 43, 1e-9);
  EXPECT_EQ(kings.unseen, 43);
  EXPECT_NEAR(hand_strength(cards("AsKs"), cards("QsJsTs")), 1, 1e-9);

  const CardSet draw = cards("2h3hQh9hKsJc");
  EXPECT_EQ(final_class_counts(draw)[index_of(HandClass::flush)], 9);
  EXPECT_NEAR(final_class_chances(draw, cards("4h"))[index_of(HandClass::flush)], 8.0 / 45, 1e-9);

  std::vector<std::string> notes;
  EXPECT_EQ(parse_range("QQ+", notes).combos(), 18);
  EXPECT_TRUE(notes.empty());
  static_assert(std::is_same_v<decltype(preflop_table({1})), std::string>);
}

TEST(SecondInterface, SpeaksAcpcForAnyTable) {
  std::vector<std::string> notes;
  EXPECT_EQ(read_acpc_game(source_path("tests/fixtures/leduc.game"), notes).deck().size(), 6);

  const Rules rules = game_rules("no-limit", 3);
  const DealerMessage message{1, 7, Betting(rules, "r300f"), {{CardList(), list_of("AsAh")}, {}}};
  const std::string line = "MATCHSTATE:1:7:r300f:|AsAh|";
  EXPECT_EQ(format_dealer_message(message), line);
  const DealerMessage parsed = parse_dealer_message(line, rules);
  EXPECT_EQ(parsed.seat, 1);
  EXPECT_EQ(parsed.number, 7);
  EXPECT_EQ(parsed.cards.holes[1].set(), cards("AsAh"));
  EXPECT_EQ(format_acpc_move({Action::raise, 900}, parsed.betting), "r900");

  // Seeded.ConnectKeepsItsKeysAndItsDraws plays at a dealer.
  const DealerSettings settings{"dealer", 1, rules, 2};
  EXPECT_EQ(std::tie(settings.host, settings.port, settings.rules.name, settings.seed),
            std::tuple("dealer", 1, "no-limit", 2U));
  const decltype(play_at_dealer(pot_raiser(), settings, {1})) result = DealerResult{1, 2.5, {3, 4}, true, "why"};
  EXPECT_EQ(std::tie(result.hands, result.chips, result.mbb.mean, result.interrupted, result.failure),
            std::tuple(1, 2.5, 3.0, true, std::string("why")));
}

TEST(SecondInterface, WritesAndReadsRecordedHands) {
  const PlayedHand played = aces_beat_kings();
  const std::vector<std::string> names{"aces", "kings"};
  const Scratch scratch;
  const std::string path = scratch.path("hands.phhs");
  HandHistoryWriter writer(path, played.betting.rules());
  writer.write(played, names);
  writer.finish();
  EXPECT_CONTAINS(format_phh(played, names), "p2 cbr 300");

  std::vector<RecordedHand> hands;
  const auto keep = [&](const RecordedHand& hand) { hands.push_back(hand); };
  const HistorySummary summary = read_recorded_hands(path, keep, std::nullopt);
  EXPECT_EQ(summary.skipped, 0);
  ASSERT_EQ(hands.size(), 1U);
  const RecordedHand& hand = hands[0];
  EXPECT_EQ(hand.played.payoffs, played.payoffs);
  EXPECT_EQ(hand.names, names);
  EXPECT_EQ(hand.stated_payoffs, played.payoffs);
  EXPECT_EQ(hand.stated_winnings.value_or(BySeat<double>{600})[0], 600);
  EXPECT_TRUE(hand.agrees);
  EXPECT_EQ(hand.rake, 0);
  EXPECT_EQ(hand.chip, 1);
  EXPECT_GT(hand.line, 0);
  EXPECT_EQ(to_logged_hand(hand).record.payoffs[0], 300);

  const ReplayResult replayed = replay_hands(path, keep, std::nullopt);
  EXPECT_EQ(replayed.totals.at("aces"), 300);
  EXPECT_EQ(replayed.skipped, 0);
  EXPECT_EQ(replayed.rake, 0);
  int seen = 0;
  read_hand_history(path, [&](const LoggedHand& /*hand*/) { ++seen; });
  replay(path, [&](const LoggedHand& /*hand*/) { ++seen; });
  EXPECT_EQ(seen, 2);
}

TEST(SecondInterface, PredictsUnlabelledRows) {
  static_assert(Classifier::max_width >= 1024);
  const Classifier classifier = Classifier::load(stored("classifier.safetensors"));
  EXPECT_EQ(classifier.width(), 50);

  const Scratch scratch;
  const std::string path = scratch.write("rows", "1,1,2,1,3,5,4,9,1,13\n");
  const UciOptions options{false, 10, true};
  EXPECT_TRUE(options.labels_optional);
  const RowSource source = [&](const auto& on_row) { read_uci(path, options, on_row); };
  std::vector<Prediction> predictions;
  const PredictionVisitor keep = [&](const Prediction& prediction) { predictions.push_back(prediction); };
  EXPECT_EQ(evaluate_stream(oracle_scorer(), source, keep).confusion.macro_f1(), 1);
  predict(oracle_scorer(), source, keep);
  ASSERT_EQ(predictions.size(), 1U);
  EXPECT_EQ(predictions[0].truth, HandClass::pair);
  EXPECT_EQ(predictions[0].probabilities[1], 1);
  EXPECT_EQ((Prediction{predictions[0].cards, HandClass::pair, {0, 0, 1}}.predicted()), HandClass::two_pair);
  EXPECT_EQ(margin({1, 5, 3}, HandClass::pair), 2);
}

TEST(SecondInterface, BuildsAndStoresPolicyNetworks) {
  static_assert(PolicyNetwork::outputs == 8 && PolicyNetwork::hidden_layers == 3 && PolicyNetwork::max_width >= 1024);
  const Rules rules = game_rules("no-limit");
  const PolicyNetwork fixed = fixed_network(rules);
  const Scratch scratch;
  PolicyNetwork(fixed.rules(), fixed.width(), fixed.parameters(), Metadata{{"by", "hand"}}).save(scratch.path("copy"));
  const PolicyNetwork copy = PolicyNetwork::load(scratch.path("copy"), rules);
  EXPECT_EQ(copy.metadata().at("by"), "hand");
  EXPECT_EQ(PolicyNetwork::builtin(rules).rules().name, "no-limit");

  const std::vector<float> inputs =
      PolicyNetwork::inputs(cards("AhKh"), list_of("Qh7h2c"), Betting(rules, "r250c/r600"));
  EXPECT_EQ(inputs.size(), PolicyNetwork::input_names().size());
  const PolicyNetwork::Outputs logits = copy.logits(inputs);
  EXPECT_NEAR(logits[0], -4.443456, 1e-4);  // recorded
  EXPECT_NEAR(logits[7], -0.999967, 1e-4);  // recorded
}

TEST(SecondInterface, RefereesAHand) {
  const Rules rules = game_rules("no-limit");
  PotRaiser raiser;
  EXPECT_TRUE(raiser.traits().has_fixed_policy());
  Referee::admit(raiser, "raiser", rules);
  PlayedHand hand{0, aces_beat_kings().cards, Betting(rules)};
  Referee referee(hand, Referee::Bots{nullptr, &raiser}, 1);
  Referee::forewarn(raiser, std::array{&referee});
  EXPECT_EQ(raiser.expected, 1U);
  EXPECT_EQ(referee.ask().raise, 1);
  EXPECT_EQ(referee.ask_sizes(), (RaiseSizes{RaiseSize{.to = 300, .share = 1}}));
  EXPECT_THROW(check_sizes({{150, 1.0}}, referee.betting()), Error);
  EXPECT_EQ(consult(raiser, referee.view(1)).sizes, referee.ask_sizes());

  const Explanation why = referee.ask_why();
  EXPECT_EQ(why.inputs[0].name, "pot");
  EXPECT_EQ(why.inputs[0].value, 1.5);
  EXPECT_EQ(why.move_values[0].move, Move(Action::call));
  EXPECT_EQ(why.move_values[0].chips, 2.5);

  EXPECT_EQ(referee.decide().raise_to, 300);
  EXPECT_EQ(referee.step().move(), (Decision{{0, 0, 1}, Action::raise, 300}.move()));
  referee.apply({Action::raise, 10'000});
  referee.apply_recorded(Action::call);
  EXPECT_EQ(hand.payoffs[0], 10'000);
  EXPECT_EQ(raiser.shown[0], cards("AsAh"));
  const Activity& activity = referee.activity(1);
  EXPECT_EQ(std::tie(activity.actions, activity.raises, activity.entered), std::tuple(2, 1, true));
  Referee::dismiss(raiser);
  EXPECT_TRUE(raiser.dismissed);

  PlayedHand other{1, hand.cards, Betting(rules)};
  EXPECT_EQ(Referee(other, 1, raiser, Rng(1)).step().raise_to, 300);
  EXPECT_EQ(BotFailure(1, "why").seat(), 1);
}

TEST(SecondInterface, ABotSizesItsRaisesByGroups) {
  const Rules rules = game_rules("no-limit");
  const auto least = [](const Betting& betting, int /*group*/) { return RaiseSizes{{betting.legal().min_raise_to}}; };
  const RangePolicy policy{{0}, 1, nullptr, true, least};
  EXPECT_EQ(policy.raise_sizes(Betting(rules), 0)[0].to, 200);

  const BotTraits traits{false, true, 6, true, false, 2};
  EXPECT_EQ(std::tie(traits.seats, traits.any_structure, traits.prefers_batches, traits.slow_from_street),
            std::tuple(6, true, false, 2));
}

TEST(SecondInterface, RegistersABotThatWrapsAnother) {
  const auto prepare = [](const BotArguments& arguments, const BotContext& context) -> BotFactory {
    EXPECT_EQ(context.threads, 1);
    return context.registry->player(arguments.bot("inner"), context).make;
  };
  const auto further = [](const BotArguments& /*arguments*/) { return std::vector<std::string>{"further"}; };
  const std::vector<BotParameter> parameters{{"inner", "call", "a bot", FileUse::none, true},
                                             {"save", "", "a file", FileUse::written, false}};
  BotRegistry registry = BotRegistry::builtin();
  registry.add({"wrapper", "", parameters, prepare, false, further});
  EXPECT_TRUE(registry.entries().back().further_inputs && parameters[0].is_bot);
  EXPECT_EQ(parameters[1].file, FileUse::written);
  EXPECT_EQ(registry.files("wrapper:save=out", FileUse::written), std::vector<std::string>{"out"});
  EXPECT_EQ(registry.files("wrapper:save=out", FileUse::read), std::vector<std::string>{"further"});

  const Rules rules = game_rules("no-limit");
  const Player wrapper = registry.player("wrapper:inner=fold", {rules, Lookahead::builtin(), 1, nullptr});
  const Betting start(rules);
  EXPECT_EQ(wrapper.make()->act({1, cards("AsAh"), {}, start}).fold, 1);

  const std::atomic<bool> stop = false;
  EXPECT_EQ(outside_bot_entry(1.0, &stop).name, "exec");
  EXPECT_EQ(outside_command_entry(1.0, &stop).name, "run");
}

TEST(SecondInterface, EncodesViewsAndHands) {
  const PlayedHand hand = aces_beat_kings();
  const Rules& rules = hand.betting.rules();
  const Encoding encoding(rules);
  EXPECT_FALSE(encoding.covers(game_rules("no-limit", 3)));
  EXPECT_EQ(encoding.action_count(), Encoding::most_actions);
  EXPECT_EQ(Encoding::action_count(game_rules("limit")), 3);
  EXPECT_EQ(Encoding::action_names(rules)[0], "fold");

  const Betting start(rules);
  const Encoding::Menu menu = Encoding::menu(start);
  EXPECT_EQ(menu[7], Move(Action::raise, 10'000));
  EXPECT_EQ(Encoding::move(start, 5), Move(Action::raise, 300));
  EXPECT_EQ(Encoding::action_of(start, {Action::raise, 310}), 5);

  std::vector<float> observation(encoding.observation_size());
  encoding.observe({1, cards("KsKh"), {}, start}, observation);
  EXPECT_EQ(encoding.observation_names()[47], "hole.Ks");
  EXPECT_EQ(observation[47], 1);

  DecisionTable table{encoding};
  table.add(hand);
  EXPECT_EQ(table.hands_added, 1);
  EXPECT_EQ(table.observations.size(), 8U * table.encoding.observation_size());
  EXPECT_TRUE(std::equal(observation.begin(), observation.end(), table.observations.begin()));
  EXPECT_EQ(std::tie(table.actions[0], table.raises_to[0], table.payoffs[0], table.hands[0], table.seats[0]),
            std::tuple(5, 300, -300.0, 0, 1));
  EXPECT_TRUE(table.action_masks[5] && table.cards_known[0]);
}

TEST(SecondInterface, PlaysASchedule) {
  const Rules rules = game_rules("no-limit");
  const Lineup lineup{{0, 1}, 1, false};
  EXPECT_EQ(std::tie(lineup.players[1], lineup.first_seat, lineup.rotates), std::tuple(1, 1, false));
  const Schedule schedule{rules, {pot_raiser(), named("fold", rules)}, {lineup}, 10, 3, 5, 2, {Reduction::luck}};
  EXPECT_EQ(std::tie(schedule.deals, schedule.seed, schedule.first_deal, schedule.dismissed, schedule.reduction.method),
            std::tuple(10, 3U, 5, 2, Reduction::luck));
  EXPECT_EQ(schedule.players.size() * schedule.lineups.size(), static_cast<std::size_t>(schedule.rules.seats()));

  std::vector<LineupHand> hands;
  std::atomic<int> turns = 0;
  bool has_learner = true;
  const HandObserver observer{[&](std::span<const LineupHand> deal) { hands.push_back(deal[0]); },
                              [&](const LineupHand& /*hand*/, Referee& /*referee*/) { ++turns; },
                              [&](bool learning) { has_learner = learning; }, [&] { return hands.size() == 3; }};
  EXPECT_TRUE(observer.on_deal && observer.on_turn && observer.on_start && observer.has_enough);
  const PlayOutcome outcome = play_hands(schedule, observer, {1});
  throw_if_ended_early(outcome);
  EXPECT_EQ(outcome.deals, 3);
  EXPECT_TRUE(outcome.had_enough);
  EXPECT_FALSE(outcome.interrupted || outcome.failure || has_learner);
  EXPECT_EQ(outcome.shared_by.size, 1);
  EXPECT_EQ(outcome.learned.size(), 2U);
  EXPECT_GE(turns, 6);

  const LineupHand& first = hands.at(0);
  EXPECT_EQ(first.hand.number, 5);
  EXPECT_EQ(first.seat_of(0), first.first_seat);
  EXPECT_EQ(first.payoff_of(0), 100);
  EXPECT_EQ(first.activity[first.first_seat].raises, 1);
  EXPECT_EQ(first.adjusted_payoff_of(0), first.adjusted[first.first_seat]);
}

TEST(SecondInterface, KeepsStandings) {
  Standings standings(2, 2, Standings::paired);
  standings.set_learning(false);
  standings.add_deal(std::array{4.0, -4.0});
  standings.add_deal(std::array{8.0, -8.0});
  EXPECT_LE(standings.stretches(0).size(), Standings::most_stretches);
  standings.add_up(Cluster());
  EXPECT_EQ(standings.deals(), 2);
  EXPECT_EQ(standings.total(0), 12);
  EXPECT_EQ(standings.sample(0).mean(), 3);
  EXPECT_EQ(standings.chips_a_hand(0).mean, 3);
  EXPECT_EQ(standings.chips_in_all(1).mean, -12);
  EXPECT_EQ(standings.behind(0)[1].mean, 6);
  EXPECT_EQ(Standings(2, 1, Standings::Pairing::unpaired).deals(), 0);

  const Rules limit = game_rules("limit");
  const std::array sessions{Session{10, 100, 6, 5}, Session{10, 300, 8, 5}};
  const SessionSummary summary = summarise_sessions(sessions, limit);
  EXPECT_EQ(small_bet(limit), 10);
  EXPECT_EQ(summary.sessions_won, 2);
  EXPECT_GT(summary.sessions_won_t, 0);
  EXPECT_NEAR(summary.small_bets_a_hand, 2, 1e-9);
  EXPECT_NEAR(summary.deviation, std::sqrt(2.0), 1e-9);
  EXPECT_NEAR(summary.earnings_t, 2, 1e-9);
  EXPECT_NEAR(summary.hands_won, 0.7, 1e-9);
  EXPECT_NEAR(summary.showdowns, 0.5, 1e-9);
}

TEST(SecondInterface, ReducesVariance) {
  const PlayedHand hand = aces_beat_kings();
  EXPECT_EQ(payoffs_without_all_in_luck(hand, Rng(1)), hand.payoffs);  // nobody was all-in

  // A guess that is the same for all cards sees no luck in them.
  const ValueFunction nothing = [](const Betting& /*betting*/, const DealtCards& /*cards*/, int /*seat*/) {
    return 0.0;
  };
  const ReductionSettings settings{Reduction::luck, 16, nothing};
  EXPECT_TRUE(settings.imagined_hands == 16 && settings.value);
  EXPECT_NEAR(VarianceReducer(hand.betting.rules(), settings).payoffs(hand, {}, Rng(1))[0], 300, 1e-6);

  // Every hand is shown down for the same stake, so all that either wins is luck.
  const Rules kuhn = game_rules("kuhn");
  const MatchSettings match{kuhn, 100'000, true, 1, 1, nullptr, nullptr, {Reduction::aivat}, StopRule{500.0}};
  EXPECT_EQ(match.until->mbb, 500);
  const MatchResult result = play_match(named("raise", kuhn), named("call", kuhn), match);
  EXPECT_TRUE(result.stopped);
  const Adjusted& adjusted = result.adjusted.value();
  EXPECT_NEAR(adjusted.mbb.mean, 0, 1e-6);
  EXPECT_LE(adjusted.hands_factor, Adjusted::largest_factor);
  EXPECT_EQ(result.players[0].adjusted.value().mbb.mean, adjusted.mbb.mean);
  EXPECT_EQ(result.adjusted_winnings.size(), result.winnings.size());
}

TEST(SecondInterface, RanksATournament) {
  const Rules rules = game_rules("no-limit");
  const TournamentResult result = run_tournament({named("fold", rules), pot_raiser()}, {rules, 4}, {1});
  EXPECT_FALSE(result.is_empty());
  EXPECT_EQ(result.mbb[1][0].mean, 750);  // the two blinds, in turn
  EXPECT_EQ(result.hands[0][1], 4);
  EXPECT_EQ(result.runoff_ranking, (std::vector{1, 0}));
  EXPECT_TRUE(result.failures.empty() && result.too_close.empty() && result.runoff_too_close.empty());

  const Calibration calibration = run_calibration(named("shark", rules), named("call", rules), {rules, 2}, {1});
  EXPECT_EQ(calibration.hands, 2);
  EXPECT_FALSE(calibration.interrupted || calibration.failure);
}

TEST(SecondInterface, ListsAPolicy) {
  const Rules rules = game_rules("no-limit");
  const ListingSettings settings{rules, 0};
  EXPECT_EQ(settings.most_raises, 0);
  int aces = 0;
  const auto on_row = [&](const PolicyRow& row) {
    if (row.cards != "AA" || !row.betting.history().empty()) return;
    ++aces;
    EXPECT_EQ(row.board.size(), 0);
    EXPECT_EQ(row.mix.raise, 1);
    EXPECT_EQ(row.sizes, (RaiseSizes{{300, 1.0}}));
  };
  const Listing listing = list_policy(pot_raiser(), settings, on_row, {1});
  EXPECT_EQ(aces, 1);
  EXPECT_EQ(listing.lines, 2);  // the button's first move, and the big blind's after a call
  EXPECT_EQ(listing.rows, 2 * 169);
  EXPECT_LE(listing.rows, ListingSettings::most_rows);
  EXPECT_TRUE(listing.cut);
}

TEST(SecondInterface, SearchesAndResponds) {
  const Rules leduc = game_rules("leduc");
  const SearchSettings settings{true, 30, 1};
  EXPECT_EQ(std::tie(settings.from_river, settings.iterations, settings.threads), std::tuple(true, 30, 1));
  const Player caller = named("call", leduc);
  const Betting betting(leduc, "cc/");
  const auto lost_by = [&](const Player& player) {
    return exploit_from(player, betting, list_of("As"), {1}).chips.mean;
  };
  EXPECT_LT(lost_by(search_player(caller, leduc, settings)), 0.5 * lost_by(caller));
  EXPECT_GT(play_match(local_best_response(caller, leduc, 1), caller, {leduc, 400}).mbb.mean, 500);
}

TEST(SecondInterface, ReadsBetSizes) {
  static_assert(max_bet_sizes >= 12);
  using Kind = BetSize::Kind;
  const BetSizes sizes = parse_bet_sizes("50%,2.5x,120,min,allin");
  EXPECT_EQ(sizes[0], (BetSize{Kind::pot_share, 0.5}));
  EXPECT_EQ(sizes[1], (BetSize{.kind = Kind::multiple, .amount = 2.5}));
  EXPECT_EQ(sizes[2].kind, Kind::chips);
  EXPECT_EQ(sizes[3].kind, Kind::least);
  EXPECT_EQ(sizes[4].kind, Kind::all_in);
  EXPECT_EQ(parse_bet_sizes(to_string(sizes)), sizes);

  const Rules rules = game_rules("no-limit");
  EXPECT_EQ(sizes[1].total_in(Betting(rules)), 250);
  const Rake rake{0.05, 3};
  EXPECT_EQ(std::tie(rake.share, rake.cap), std::tuple(0.05, 3.0));
  EXPECT_EQ(rake.of(100), 3);
}

/// Aces always bet the pot, queens bluff half the time, and kings call half the time.
Spot toy_river() {
  const BetSizes pot = parse_bet_sizes("100%");
  return {{parse_range("AA,QQ"), parse_range("KK")}, list_of("2c3d7h8s9d"), 100, 100, {}, {}, pot, {}, 1, {0, 0}, {}};
}

TEST(SecondInterface, SolvesAndBrowsesASpot) {
  static_assert(Spot::most_chips >= 100'000'000 && SpotSettings::finest_accuracy <= 1e-5);
  EXPECT_GT(spot_memory(toy_river(), {1}), 0);
  EXPECT_THROW(check_spot_line(toy_river(), "bet:50"), Error);
  const SpotSettings settings{0.001, 5000};
  const Scratch scratch;
  solve_spot(toy_river(), settings, {1}).save(scratch.path("toy"));

  const SpotSolution solution = SpotSolution::load(scratch.path("toy"));
  static_assert(std::is_constructible_v<SpotSolution, std::shared_ptr<const SpotSolution::State>>);
  EXPECT_LE(solution.iterations(), settings.max_iterations);
  EXPECT_LE(solution.exploitability(), settings.accuracy * solution.spot().pot);
  EXPECT_NEAR(solution.ev()[0], 75, 0.2);
  EXPECT_NEAR(solution.equity()[0], 0.5, 1e-6);

  const SpotNode node = solution.at("bet:100", {1});
  EXPECT_EQ(node.kind, SpotNode::Kind::decision);
  EXPECT_EQ(node.line, std::vector<std::string>{"bet:100"});
  EXPECT_EQ(node.board.size(), 5);
  EXPECT_EQ(std::tie(node.pot, node.stacks[0], node.stacks[1], node.player), std::tuple(200, 0, 100, 1));
  const SpotAction& call = node.actions.at(1);
  EXPECT_EQ(std::tie(call.name, call.to, call.word), std::tuple("call", 100, "call"));
  EXPECT_NEAR(call.frequency, 0.5, 0.02);

  const SpotHand& kings = node.hands.at(0);
  EXPECT_EQ(kings.cards, cards("KsKh"));
  EXPECT_NEAR(kings.weight, 1, 1e-6);
  EXPECT_NEAR(kings.share, 1.0 / 6, 1e-6);
  EXPECT_NEAR(kings.equity, 1.0 / 3, 0.01);
  EXPECT_NEAR(kings.ev, 0, 1);
  EXPECT_NEAR(kings.strategy[1], 0.5, 0.02);
  EXPECT_NEAR(kings.action_evs[0], 0, 1e-3);
  EXPECT_EQ(solution.at("bet:100 fold").kind, SpotNode::Kind::fold);
  EXPECT_EQ(solution.at("bet:100 call").kind, SpotNode::Kind::showdown);

  Spot locked = toy_river();
  locked.locks = {"bet:100 = call with KK"};
  EXPECT_NEAR(solve_spot(locked, settings).ev()[0], 100, 0.2);
}

TEST(SecondSeeded, ATurnKeepsItsValue) {
  const Spot spot{.ranges = {parse_range("AA,KQs,87s,55"), parse_range("KK,QJs,T9s,A5s")},
                  .board = list_of("Kh9h4c2d"),
                  .pot = 100,
                  .stack = 300,
                  .flop_bets = {},
                  .turn_bets = parse_bet_sizes("50%"),
                  .river_bets = parse_bet_sizes("75%"),
                  .raises = parse_bet_sizes("allin"),
                  .cap = 2,
                  .rake = {}};
  // An exploitability of 0.2 chips leaves the value within 0.4 of the game's, which was recorded ten times as finely.
  const SpotSolution solution = solve_spot(spot, {0.002}, {1});
  EXPECT_NEAR(solution.ev()[0], 34.60, 0.45);
  EXPECT_NEAR(solution.equity()[0], 0.460886, 1e-5);  // recorded
  const SpotNode river = solution.at("check check");
  EXPECT_EQ(river.kind, SpotNode::Kind::deal);
  EXPECT_EQ(river.cards.size(), 48U);
}

struct RecordedMatch {
  const char* game;
  int seats;
  std::uint32_t checksum;
  double mbb;
  double ci95;
  std::int64_t showdowns;
};

TEST(SecondSeeded, MatchesRepeatHandForHand) {
  for (const RecordedMatch& recorded : {RecordedMatch{"no-limit", 2, 533'951'251, -1085, 4857.440, 157},
                                        RecordedMatch{"no-limit", 6, 991'103'663, -13'408.6667, 14'523.364, 134},
                                        RecordedMatch{"pot-limit", 9, 2'522'230'931, -18'050, 20'688.603, 126}}) {
    SCOPED_TRACE(recorded.seats);
    Checksum checksum;
    const MatchSettings settings{.rules = game_rules(recorded.game, recorded.seats),
                                 .hands = 180,
                                 .seed = 5,
                                 .on_played_hand = [&](const PlayedHand& hand, int /*seat*/) { checksum.add(hand); }};
    const MatchResult result = play_match(neural_table(settings.rules), settings, {2});
    const PlayerResult& first = result.players.at(0);
    EXPECT_EQ(checksum.value, recorded.checksum);
    EXPECT_NEAR(first.mbb.mean, recorded.mbb, 1e-3);
    EXPECT_NEAR(first.mbb.ci95, recorded.ci95, 1e-2);
    EXPECT_EQ(first.style.showdowns, recorded.showdowns);
    EXPECT_TRUE(first.learned.empty());
    EXPECT_FALSE(result.stretches.empty());
  }
}

TEST(SecondSeeded, AComparisonRepeats) {
  const Rules rules = game_rules("no-limit");
  const Comparison result = compare(fixed_neural(rules), pot_raiser(), {{named("random", rules)}}, {rules, 100}, {2});
  EXPECT_EQ(result.hands, 100);
  EXPECT_NEAR(result.difference.mean, -110, 1e-3);      // recorded
  EXPECT_NEAR(result.difference.ci95, 6628.866, 1e-2);  // recorded
  EXPECT_NEAR(result.ci95_unpaired, 26'066.610, 1e-2);  // recorded
  EXPECT_NEAR(result.mbb[0].mean - result.mbb[1].mean, result.difference.mean, 1e-6);
  EXPECT_FALSE(result.adjusted || result.stopped || result.failure);
}

TEST(SecondSeeded, AnEnvironmentRepeats) {
  constexpr int tables = 4;
  constexpr int seats = 3;
  static_assert(Environment::most_tables >= 1'000'000);
  const Rules rules = game_rules("no-limit", seats);
  Environment environment(rules, {fixed_neural(rules), named("random", rules)}, tables);
  std::vector<float> observations(std::size_t{tables} * environment.encoding().observation_size());
  std::array<bool, std::size_t{tables} * Encoding::most_actions> masks{};
  std::array<std::int64_t, tables> own_seats{};
  std::array<double, tables> rewards{};
  std::array<double, std::size_t{tables} * seats> payoffs{};
  std::array<bool, tables> ended{};
  const Environment::Outputs outputs{observations, masks, own_seats, rewards, payoffs, ended};

  double won = 0;
  double observed = 0;
  int hands = 0;
  environment.reset(9, outputs);
  for (int step = 0; step < 50; ++step) {
    constexpr int half_pot = 3;
    std::vector<std::int64_t> actions(environment.tables());
    for (int table = 0; table < tables; ++table)
      actions[table] = outputs.action_masks[table * Encoding::most_actions + half_pot] ? half_pot : 1;
    environment.step(actions, outputs);
    observed += std::accumulate(outputs.observations.begin(), outputs.observations.end(), 0.0);
    for (int table = 0; table < tables; ++table) {
      EXPECT_EQ(outputs.rewards[table], outputs.payoffs[std::int64_t{table} * seats + outputs.seats[table]]);
      won += outputs.rewards[table];
      hands += outputs.ended[table] ? 1 : 0;
    }
  }
  environment.dismiss_bots();
  EXPECT_EQ(hands, 45);                   // recorded
  EXPECT_EQ(won, 25'663);                 // recorded
  EXPECT_NEAR(observed, 3040.670, 1e-2);  // recorded
}

std::pair<std::int64_t, std::int64_t> counts_of(const Frequency& frequency) {
  return {frequency.times, frequency.chances};
}

TEST(SecondSeeded, AReviewRepeats) {
  const auto coach = [](const Rules& /*rules*/) { return pot_raiser(); };
  const ReviewSettings settings{"uniform", std::nullopt, coach, 3, 2};
  EXPECT_EQ(std::tie(settings.player, settings.leaks, settings.seed), std::tuple(std::string("uniform"), 3U, 2U));
  EXPECT_TRUE(!settings.rules && settings.coach);
  const Review result = review(stored("no-limit.log"), settings, {1});
  EXPECT_EQ(result.replayed.mismatches, 0);
  EXPECT_EQ(result.luck_removed, LuckRemoved::of_all_cards);
  EXPECT_NE(result.luck_removed, LuckRemoved::of_all_ins);
  EXPECT_TRUE(result.warnings.empty());

  // All of these are recorded. The results without luck rest on sampling, which may improve.
  using Counts = std::pair<std::int64_t, std::int64_t>;
  const PlayerReview& player = result.players.at(0);
  const Record& overall = player.overall;
  EXPECT_EQ(player.name, "uniform");
  EXPECT_EQ(overall.hands, 60);
  EXPECT_EQ(overall.chips, -73'302);
  EXPECT_NEAR(overall.mbb.ci95, 26'099.797, 1e-2);
  EXPECT_TRUE(std::isfinite(overall.adjusted_mbb.mean));
  EXPECT_EQ(counts_of(overall.vpip), Counts(40, 60));
  EXPECT_EQ(counts_of(overall.pfr), Counts(23, 60));
  EXPECT_EQ(counts_of(overall.three_bet), Counts(12, 34));
  EXPECT_EQ(counts_of(overall.aggression), Counts(1, 1));
  EXPECT_EQ(counts_of(overall.showdowns), Counts(20, 60));
  EXPECT_EQ(counts_of(overall.showdowns_won), Counts(4, 20));
  EXPECT_EQ(counts_of(overall.agreement), Counts(42, 102));
  EXPECT_EQ(counts_of(result.agreement), counts_of(overall.agreement));
  EXPECT_EQ(player.positions.at(0).first, "UTG");
  const WinningsPoint& last = player.winnings.back();
  EXPECT_EQ(last.hands, 60);
  EXPECT_NEAR(last.won.mean, overall.chips / 100, 1e-6);
  EXPECT_TRUE(std::isfinite(last.adjusted.mean));
}

TEST(SecondInterface, ReviewsHandsInMemory) {
  const RecordedHand hand{aces_beat_kings(), {"aces", "kings"}, std::nullopt, std::nullopt, true, 0, 1, 0};
  const auto coach = [](const Rules& /*rules*/) { return pot_raiser(); };
  const Review result = review(std::span(&hand, 1), {.player = "aces", .coach = coach}, {1});
  ASSERT_EQ(result.leaks.size(), 4U);  // a call and three checks

  const Leak& leak = result.leaks.back();
  EXPECT_EQ(std::tie(leak.hand, leak.player, leak.position, leak.history), std::tuple(7, "aces", "BB", "r300"));
  EXPECT_EQ(leak.hole, cards("AsAh"));
  EXPECT_EQ(leak.board.size(), 0);
  EXPECT_EQ(std::tie(leak.pot, leak.to_call, leak.played, leak.advised.raise), std::tuple(4.0, 2.0, Action::call, 1.0));
  EXPECT_FALSE(leak.drawn);
  EXPECT_EQ(leak.weight(), 4);

  Frequency frequency{1, 3};
  frequency.add(true);
  EXPECT_EQ(frequency.share(), 0.5);
}

TEST(ExhaustiveSecondInterface, SweepsAndTunes) {
  const Rules rules = game_rules("continue-fold");
  const Lookahead& lookahead = Lookahead::builtin();
  lookahead.prepare({});
  EXPECT_EQ(Lookahead(lookahead).id(), lookahead.id());

  // At a risk of 0 the bot folds, and loses its ante to a caller.
  const Player caller = named("call", rules);
  const SweepSettings settings{rules, load_profile("graded"), {0, 100}, 10, 1, true};
  EXPECT_TRUE(settings.both_seats);
  EXPECT_EQ(run_sweep(settings, lookahead, caller, {1}).rows[0].folds, 10);
  const SweepResult swept = run_sweep(settings, {named("fold", rules), caller}, caller, {1});
  EXPECT_EQ(swept.best, 1U);
  EXPECT_TRUE(swept.best_stands_out());
  EXPECT_FALSE(swept.interrupted || swept.failure);
  EXPECT_EQ(std::tie(swept.rows[0].chips_a_game.mean, swept.rows[0].behind_best.mean, swept.rows[0].swing),
            std::tuple(-1.0, 1.0, 0.0));

  const RoundRobinResult robin = run_round_robin(settings, lookahead, {1});
  EXPECT_EQ(std::tie(robin.chips[1][0].mean, robin.deals, robin.interrupted), std::tuple(1.0, 5, false));

  const TuneResult tuned = run_tuning({rules, {.risk = 0}, 1, 2, 2, 4}, lookahead, {caller}, {1});
  EXPECT_EQ(tuned.test_deals, 4);
  EXPECT_FALSE(tuned.interrupted || tuned.failure);
}

TEST(ExhaustiveSecondInterface, GoesThroughAllHandsAndCountsTables) {
  const Classifier classifier = Classifier::load(stored("classifier.safetensors"));
  std::int64_t mistakes = 0;
  const auto count = [&](const Prediction& /*mistake*/) { ++mistakes; };
  const double accuracy = evaluate_all_hands(network_scorer(classifier), {}, count).confusion.accuracy();
  EXPECT_NEAR(static_cast<double>(mistakes), (1 - accuracy) * 2'598'960, 0.5);
  EXPECT_EQ(smallest_margin(classifier, {}) < 0, mistakes > 0);

  static_assert(max_bayes_deals >= 4'000'000'000);
  const Scratch scratch;
  write_bayes_tables(scratch.path("tables"), 10, 1, {1});
  EXPECT_NE(named("bayes:tables=" + scratch.path("tables"), game_rules("limit")).make(), nullptr);
}

}  // namespace
}  // namespace alphapo::test::second_release
