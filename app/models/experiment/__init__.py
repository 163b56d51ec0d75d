"""The experiment of section 5 of Ehara et al. 2016, on a project's own data. Described in docs/experiment.md."""
