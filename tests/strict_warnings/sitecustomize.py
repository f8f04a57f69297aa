"""In every process that a test starts, a deprecation warning about the tutor's own code is an error."""

import warnings

for category in (DeprecationWarning, PendingDeprecationWarning, FutureWarning):
    warnings.filterwarnings("error", category=category, module=r"tui_tutor\b")
