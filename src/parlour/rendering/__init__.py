"""Jinja and the files that it draws with, for both the server's pages and the printed sheets."""
