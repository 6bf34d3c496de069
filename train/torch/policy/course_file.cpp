#include "alphapo/train/torch/policy/course_file.h"

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/train/torch/policy/forced_size.h"

namespace alphapo::inline train {
namespace {

constexpr TensorFormat course_format{.name = "alphapo-learn-checkpoint",
                                     .version = 2,
                                     .tensors =
                                         "history tally average policy policy.means policy.squares critic critic.means "
                                         "critic.squares critic.average rival rival.means rival.squares"};
constexpr int most_points = 1000;

/// The columns of the history. Version 1 has the first five. An estimate that is missing has a negative interval.
enum Column { iteration_at, entropy_at, error_at, mbb_at, response_at = mbb_at + 2, column_count = response_at + 2 };
constexpr Estimate missing{0, -1};

Metadata identity_of(const LearnSettings& settings) {
  return {{"rules", rules_signature(settings.rules)},
          {"hidden", std::to_string(settings.hidden)},
          {"seed", std::to_string(settings.seed)}};
}

/// The part of the identity that version 1 lacks, since it knew only the usual course.
std::string course_of(const LearnSettings& settings) {
  return fmt::format("{}, batches of {}{}", settings.curriculum.describe(), settings.batch,
                     settings.from ? ", from a network" : "");
}

/// The lists of numbers in a state, by their names in the file.
template <typename State>
auto tensors_of(State& state) {
  std::vector<std::pair<std::string, decltype(&state.average)>> tensors{{"average", &state.average},
                                                                        {"critic.average", &state.critic_average}};
  const auto add = [&](const std::string& name, auto& network) {
    tensors.emplace_back(name, &network.parameters);
    tensors.emplace_back(name + ".means", &network.mean_gradients);
    tensors.emplace_back(name + ".squares", &network.mean_squares);
  };
  add("policy", state.policy);
  add("critic", state.critic);
  if (state.rival) add("rival", *state.rival);
  return tensors;
}

std::vector<float> read_first_version(const TensorReader& reader, const std::string& name, int width) {
  const bool is_critic = name.starts_with("critic");
  const int inputs = first_version_inputs + (is_critic ? first_version_hidden_inputs : 0);
  const int added = static_cast<int>(PolicyNetwork::input_names().size()) - first_version_inputs;
  const int added_hidden = is_critic ? hidden_input_count - first_version_hidden_inputs : 0;
  std::vector<float> numbers =
      reader.get<float>(name == "critic.average" ? "critic" : name, {ReluLayers::parameter_count(inputs, width)});
  numbers = with_idle_inputs(numbers, inputs, width, inputs, added_hidden);
  numbers = with_idle_inputs(numbers, inputs + added_hidden, width, first_version_inputs, added);
  return with_size_inputs(numbers, inputs + added_hidden + added, width);
}

std::vector<LearningPoint> read_history(const TensorReader& reader, std::int64_t iterations, int batch,
                                        bool is_small_game) {
  const int columns = reader.version() == 1 ? response_at : column_count;
  const std::vector<double> table = reader.get<double>("history", {reader.integer("points", 0, most_points), columns});
  std::vector<LearningPoint> history;
  for (std::size_t first = 0; first < table.size(); first += columns) {
    const double* const row = &table[first];
    if (row[iteration_at] < 0 || row[iteration_at] > static_cast<double>(iterations))
      reader.fail_here("its learning curve goes beyond its iterations");
    const auto estimate_at = [&](int column) {
      return column < columns && row[column + 1] >= 0 ? std::optional(Estimate{row[column], row[column + 1]})
                                                      : std::nullopt;
    };
    const auto iteration = static_cast<std::int64_t>(row[iteration_at]);
    LearningPoint point{iteration,     iteration * batch,   row[entropy_at],
                        row[error_at], estimate_at(mbb_at), estimate_at(response_at)};
    // In a small game, version 1 took the best response for its yardstick.
    if (reader.version() == 1 && is_small_game && point.mbb) {
      point.response = point.mbb->reversed();
      point.mbb.reset();
    }
    history.push_back(point);
  }
  return history;
}

}  // namespace

void set_aside_course(const LearnSettings& settings, const Execution& execution) {
  set_aside_checkpoint(settings.checkpoint, course_format, "learn", execution);
}

void save_course(const LearnSettings& settings, const MirrorDescent::State& state, const CourseRecord& record) {
  std::vector<double> table;
  for (const LearningPoint& point : record.history) {
    const Estimate mbb = point.mbb.value_or(missing);
    const Estimate response = point.response.value_or(missing);
    table.insert(table.end(), {static_cast<double>(point.iteration), point.entropy, point.critic_error, mbb.mean,
                               mbb.ci95, response.mean, response.ci95});
  }
  const std::vector<double> tally{record.tally.turns, record.tally.entropy, record.tally.squared_error};
  Metadata metadata = identity_of(settings);
  metadata["course"] = course_of(settings);
  metadata["iterations"] = std::to_string(state.iterations);
  metadata["points"] = std::to_string(record.history.size());
  TensorWriter writer(course_format, metadata);
  writer.add<double>("history", {std::ssize(record.history), column_count}, table);
  writer.add("tally", tally);
  for (const auto& [name, values] : tensors_of(state)) writer.add(name, *values);
  writer.save(settings.checkpoint);
}

CourseRecord restore_course(const LearnSettings& settings, bool is_small_game, MirrorDescent::State& state) {
  constexpr std::int64_t most_iterations = std::int64_t{1} << 46;
  const Checkpoint checkpoint(settings.checkpoint, course_format, identity_of(settings));
  const TensorReader& reader = checkpoint.reader();
  const std::string course = reader.version() == 1 ? course_of(LearnSettings()) : reader.text("course");
  if (course != course_of(settings)) {
    reader.fail_here(fmt::format("this checkpoint is from a run with other settings: its course is '{}', not '{}'",
                                 course, course_of(settings)));
  }

  state.iterations = reader.integer("iterations", 0, most_iterations);
  for (const auto& [name, values] : tensors_of(state)) {
    *values = reader.version() == 1 ? read_first_version(reader, name, settings.hidden)
                                    : reader.get<float>(name, {std::ssize(*values)});
  }
  const std::vector<double> tally = reader.get<double>("tally", {3});
  return {{tally[0], tally[1], tally[2]}, read_history(reader, state.iterations, settings.batch, is_small_game)};
}

}  // namespace alphapo::inline train
