packages:
  - packages/*
  - examples/*
  # Next.js is large and slow to build, so only the install tests install it.
  - "!examples/next"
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
