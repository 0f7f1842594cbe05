packages:
  - packages/*
  - apps/*
  - e2e
  - bench
  - examples

verifyDepsBeforeRun: install

# Every dependency with a build script must be listed. None needs to run: their binaries are in the packages.
allowBuilds:
  '@photostructure/sqlite': false
  '@scarf/scarf': false
  esbuild: false
