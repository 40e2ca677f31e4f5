"""One game among seats. No I/O, clock or thread is in it, so every host can use it."""
