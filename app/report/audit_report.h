#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/audit.h"

namespace alphapo::app {

/// What was audited.
struct AuditSubject {
  std::string bot;  ///< its description
  std::vector<AuditTable> tables;
  std::vector<std::string> table_words;  ///< for each table, the options that set it in a command
};

Document describe_audit(const AuditSubject& subject, const Audit& audit);
Json audit_json(const AuditSubject& subject, const Audit& audit);

}  // namespace alphapo::app
