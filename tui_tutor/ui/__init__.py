"""The full-screen app and the plain line mode."""
