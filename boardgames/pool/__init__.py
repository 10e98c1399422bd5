"""Pool: hotel guests reserve sun loungers with towels."""
