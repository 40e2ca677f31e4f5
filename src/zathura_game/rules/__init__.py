"""The rules, with no I/O, clock or randomness. Labels such as L1 refer to docs/rules.md."""
