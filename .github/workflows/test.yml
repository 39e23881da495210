name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      # Unlike the install that `npm test` does, this fails if the lock file is out of date.
      - run: npm ci --ignore-scripts
      - run: npm test

  long:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci --ignore-scripts
      # For the test in Firefox, which the runner has.
      - run: sudo apt-get update && sudo apt-get install --yes xvfb xdotool
      - run: npm run test:long
