from tools.physics_checks.audit import audit

__all__ = ["audit"]
