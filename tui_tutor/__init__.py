"""A terminal tutor for vector similarity. The public Python API is `tui_tutor.api`."""
