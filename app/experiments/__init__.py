"""The experiment of the paper's section 5, as a job on a project's data."""
