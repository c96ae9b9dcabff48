"""The words of the shell: saves, imports, failures and the gamepad's legend."""
