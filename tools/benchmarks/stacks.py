from tools.physics_checks.stacks import *  # noqa: F403
