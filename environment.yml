# Installs Stacker with no compiler, on systems for which PyPI has no PyBullet wheel. See docs/installing.md.
name: stacker
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  # conda-forge's name for PyBullet 3.2.5.
  - pybullet=3.25
  - pip
  - pip:
      - .
