"""What every engine shares. Standard library only, no I/O, no clock and no markup."""
