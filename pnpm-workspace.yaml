packages:
  - packages/*
  - examples/*
  - tests
  - tests/*

# Examples name plain version ranges, so that they still install once copied out.
linkWorkspacePackages: true

allowBuilds:
  "@nestjs/core": false
  better-sqlite3: true
  "@prisma/engines": false
  esbuild: false
  prisma: false
