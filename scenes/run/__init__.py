"""The arcade run, from its first night to its results."""
