#pragma once

#include "alphapo/train/torch/policy/mirror_descent.h"

/// The checkpoint of `learn`.
namespace alphapo::inline train {

/// What a run has measured so far.
struct CourseRecord {
  MirrorDescent::Tally tally;  ///< since the last point
  std::vector<LearningPoint> history;
};

/// Moves an earlier run's file out of the way.
void set_aside_course(const LearnSettings& settings, const Execution& execution);
void save_course(const LearnSettings& settings, const MirrorDescent::State& state, const CourseRecord& record);
/// Throws if the file is from a run with other settings. One of version 1 gets idle weights for the newer inputs.
CourseRecord restore_course(const LearnSettings& settings, bool is_small_game, MirrorDescent::State& state);

}  // namespace alphapo::inline train
