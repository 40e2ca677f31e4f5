"""One game among seats, under any host. It has no I/O and no clock: a host brings those."""
