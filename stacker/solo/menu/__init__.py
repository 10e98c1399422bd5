"""The Solo challenge page of the launcher."""
