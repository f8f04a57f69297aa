"""The SSH server and its roster."""
