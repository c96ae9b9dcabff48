"""The measurements that `tools.benchmark` takes."""
