"""Raft without an engine or a window: pieces, rules, geometry and pose tracks."""
