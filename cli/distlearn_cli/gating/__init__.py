"""The checks that a project lists under [tool.distlearn]."""
