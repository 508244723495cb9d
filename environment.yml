# All that building and testing need, for a Linux that is not Debian 12: see docs/install.md.
name: frostline
channels: [conda-forge, nodefaults]
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - python
  - qt6-main>=6.12
  - libgl-devel
  - libboost-devel>=1.91
  - nlohmann_json
  - nlopt
  - xxhash
  - zlib
  - zstd
  # For the tests.
  - git
  - jansson
  - jsonschema
