packages:
  - apps/*
  - packages/*
ignoredBuiltDependencies:
  - esbuild
# Benchmarks and end-to-end tests import these. They cannot stand in package.json: npm reads that file when it installs
# from a git URL, and refuses `workspace:`.
packageExtensions:
  amberdeck:
    dependencies:
      "@amberdeck/cart-lisp": workspace:*
      "@amberdeck/emulator": workspace:*
      "@amberdeck/lab": workspace:*
      "@amberdeck/runtime": workspace:*
