"""Builds and checks the downloads for Windows and Linux. It needs only the standard library and pip."""
