#pragma once

#include <map>
#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/train/torch/classifier/experiment.h"

/// The commands that train classifiers. They need LibTorch, and so exist in the program `alphapo-train` only.
namespace alphapo::app {

void run_train(const Arguments& arguments);
void run_ablate(const Arguments& arguments);
/// The files that `--vary data=...` names.
std::vector<NamedFile> varied_data_files(const Arguments& arguments);

/// Turns the options of `train` into experiments, reading each file once however many use it.
class ExperimentReader {
 public:
  Experiment read(const Arguments& arguments);
  /// What reading the files found besides their rows.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  std::shared_ptr<const Dataset> rows_of(const std::string& path, bool relabel);

  std::map<std::string, std::shared_ptr<const Dataset>> files_;
  std::vector<std::string> notes_;
};

}  // namespace alphapo::app
