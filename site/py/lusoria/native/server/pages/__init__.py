"""The pages that only the server has: live, host, rules and the reference."""
