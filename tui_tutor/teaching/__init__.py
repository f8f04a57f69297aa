"""The teacher's tools: the class at a glance, marking, extensions, reports and grade files."""
