"""Tools for teachers: check, export and a starter course."""
