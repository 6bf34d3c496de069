#pragma once

// The first release declared `Metadata` here.
#include "alphapo/base/metadata.h"
