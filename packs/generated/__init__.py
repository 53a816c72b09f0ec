"""Themes that are right by construction, made from open data and from arithmetic."""
