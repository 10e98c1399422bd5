"""Codes: a scenario as one line of text, to send by mail or chat. docs/editor.md describes the format."""
